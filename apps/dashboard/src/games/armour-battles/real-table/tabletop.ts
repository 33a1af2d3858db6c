import type { Event, Unit, View } from '@sandtable/armour-battles';
import { counted, listed } from '@sandtable/battle';
import type { Marker, Step, Tabletop } from '../../tabletop';

function markersOn({ disruption, profile, suppressed, fired }: Unit): Marker[] {
  const markers: (Marker | false)[] = [
    disruption > 0 && {
      words: `Disruption ${disruption} of ${profile.cohesion}`,
      tone: disruption + 1 >= profile.cohesion ? 'grave' : 'bad',
    },
    suppressed && { words: 'Suppressed', tone: 'grave' },
    fired && { words: 'Fired', tone: 'note' },
  ];
  return markers.filter((marker) => marker !== false);
}

function stepOf(event: Event): Step {
  switch (event.type) {
    case 'MoveDeclared':
      return { about: [`${event.unit} move`] };
    case 'MoveHalted':
      return { settles: [`${event.unit} move`] };
    case 'AttackResolved': {
      const { target, disruption, suppressed } = event;
      const marks = [
        ...(disruption > 0 ? [`${target} disruption`] : []),
        ...(suppressed ? [`${target} suppression`] : []),
      ];
      return { about: marks, settles: marks };
    }
    case 'SuppressionRemoved':
      return { settles: [`${event.unit} suppression`] };
    case 'UnitMoved':
      return { about: [`${event.unit} retreat`] };
    case 'UnitDispersed':
      return {
        settles: ['move', 'retreat', 'disruption', 'suppression'].map((each) => `${event.unit} ${each}`),
      };
    default:
      return {};
  }
}

function marksInWords({ disruption, suppressed }: Unit): string {
  return `${counted(disruption, 'Disruption Point')} and ${suppressed ? 'a' : 'no'} suppression marker`;
}

function undoOf(event: Event, { units }: View): string | null | undefined {
  const id = event.type === 'AttackResolved' ? event.target : 'unit' in event && event.unit;
  const unit = units.find((each) => each.id === id);
  if (event.type === 'AttackDeclared') {
    const firer = units.find((each) => each.id === event.attack.firer);
    return firer && !firer.fired ? `Take the fire marker off ${firer.name}.` : null;
  }
  if (event.type === 'TurnEnded') {
    const firers = units.filter(({ fired, status }) => fired && status === 'onTable');
    return firers.length > 0
      ? `Put the fire markers back on ${listed(firers.map(({ name }) => name))}.`
      : null;
  }
  if (!unit) return undefined;
  switch (event.type) {
    case 'MoveDeclared':
    case 'UnitMoved':
      return `Put ${unit.name} back where it stood.`;
    case 'AttackResolved':
      return event.disruption > 0 || event.suppressed
        ? `Leave ${unit.name} with ${marksInWords(unit)}.`
        : null;
    case 'UnitRallied':
    case 'SuppressionRemoved':
      return `Leave ${unit.name} with ${marksInWords(unit)}.`;
    case 'UnitDispersed':
      return `Put ${unit.name} back on the table.`;
    case 'UnitRevealed':
      return `Take ${unit.name} off the table: it is hidden again.`;
    default:
      return undefined;
  }
}

export const tabletop: Tabletop<View, Event> = {
  markersOf: ({ units }) =>
    units
      .filter(({ status }) => status === 'onTable')
      .map((unit) => ({ id: unit.id, side: unit.side, name: unit.name, markers: markersOn(unit) })),
  stepOf,
  undoOf,
};
