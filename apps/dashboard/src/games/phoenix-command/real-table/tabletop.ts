import { capitalised, listed } from '@sandtable/battle';
import { unitsOf, type Event, type Figure, type View } from '@sandtable/phoenix-command';
import type { Marked, Marker, Step, Tabletop } from '../../tabletop';

const FRIGHTS: Record<string, Marker['tone']> = { shaken: 'bad', panicked: 'grave', broken: 'grave' };

function marked(
  { id, side, name, morale }: Pick<Figure, 'id' | 'side' | 'name'> & { morale: string },
  notes: (string | false)[],
): Marked {
  const tone = FRIGHTS[morale];
  const others = notes.filter((words) => words !== false).map((words): Marker => ({ words, tone: 'note' }));
  return { id, side, name, markers: tone ? [{ words: capitalised(morale), tone }, ...others] : others };
}

function markersOf(view: View): Marked[] {
  return unitsOf(view).flatMap((unit) => [
    marked(unit, [unit.prepared && 'Prepared']),
    ...view.figures
      .filter((figure) => figure.unit === unit.id && !figure.fate)
      .map((figure) => marked(figure, [figure.prone && 'Prone', figure.lockedWith !== null && 'In melee'])),
  ]);
}

function stepOf(event: Event): Step {
  switch (event.type) {
    case 'ActionDeclared':
    case 'MarchBegan':
      return { about: [`${event.unit} move`], settles: [`${event.unit} move`, `${event.unit} halt`] };
    case 'InterruptBegan':
      return { about: [`${event.against} halt`], settles: [`${event.unit} reserve`] };
    case 'InterruptResolved': {
      const halt = `${event.against} halt`;
      return { about: [halt], settles: event.successful ? [halt, `${event.against} move`] : [halt] };
    }
    case 'InterruptPrepared':
      return { about: [`${event.unit} reserve`] };
    case 'ReserveLost':
      return { settles: [`${event.unit} reserve`] };
    case 'MoraleChanged': {
      const marks = event.figures.map((figure) => `${figure} morale`);
      return { about: marks, settles: marks };
    }
    case 'FiguresMoved':
      return { about: event.steps.filter(({ prone }) => prone).map(({ figure }) => `${figure} posture`) };
    case 'FigureRemoved':
      return { settles: [`${event.figure} morale`, `${event.figure} posture`] };
    default:
      return {};
  }
}

const MOVES: string[] = ['move', 'doubleTime', 'moveAndFire', 'melee'];

function undoOf(event: Event, view: View): string | null | undefined {
  const unit = view.units.find(({ id }) => 'unit' in event && id === event.unit);
  if (!unit) return undefined;
  const figures = (ids: string[]): Figure[] => view.figures.filter(({ id }) => ids.includes(id));
  const putBack = `Put the figures of ${unit.name} back as they stood.`;
  switch (event.type) {
    case 'ActionDeclared':
      return event.actions.some(({ kind }) => MOVES.includes(kind)) ? putBack : null;
    case 'MarchBegan':
      return putBack;
    case 'FiguresMoved':
      // A move that was chosen is undone with the order that began it.
      return event.reason === 'action' || event.reason === 'march' ? undefined : putBack;
    case 'FigureRemoved':
      return `Put ${listed(figures([event.figure]).map(({ name }) => name))} back on the table.`;
    case 'MoraleChanged':
      return figures(event.figures)
        .map(({ name, morale }) => `Mark ${name} as ${capitalised(morale)} again.`)
        .join(' ');
    case 'InterruptPrepared':
      return `Take the interrupt marker from ${unit.name}.`;
    case 'InterruptBegan':
    case 'ReserveLost':
      return unit.prepared ? `Put the interrupt marker back beside ${unit.name}.` : null;
    case 'InterruptResolved':
      return null;
    case 'UnitRevealed':
      return `Take ${unit.name} off the table: it is hidden again.`;
    default:
      return undefined;
  }
}

export const tabletop: Tabletop<View, Event> = { markersOf, stepOf, undoOf };
