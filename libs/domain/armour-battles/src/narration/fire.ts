import { counted, listed, type Names } from '@sandtable/battle';
import { compassPoint } from '@sandtable/battlefield';
import type { ArtilleryEvent, EventOf, FireEvent } from '../schemas/events';
import type { Attack } from '../schemas/state';
import { namesOf, roughly, routine, notable, type Narrators } from './phrases';

const REVEALS: Record<EventOf<'UnitRevealed'>['cause'], string> = {
  moved: 'breaks cover',
  fired: 'gives itself away',
  sprung: 'springs its ambush',
  spotted: 'is spotted',
  shelled: 'is shelled out of hiding',
};

function declaration({ firer, target, kind, aim }: Attack, names: Names): string {
  if (!aim) return `${names.of(target)} is under the fire of ${names.of(firer)}.`;
  const verb = kind === 'opportunity' ? 'takes opportunity fire at' : 'fires at';
  const range = aim.band === 'beyond' ? 'out of range' : `at ${aim.band} range`;
  return `${names.of(firer)} ${verb} ${aim.onFlank ? 'the flank of ' : ''}${names.of(target)}, ${range}${aim.range === null ? '' : ` (${roughly(aim.range)})`}.`;
}

function effects({ disruption, suppressed }: EventOf<'AttackResolved'>): string {
  const all = [
    disruption > 0 && `takes ${counted(disruption, 'Disruption Point')}`,
    suppressed && 'is suppressed',
  ];
  return listed(all.filter((effect) => effect !== false)) || 'is unharmed';
}

export const narrateFire: Narrators<FireEvent> = {
  FireDrawn: ({ unit }, names) =>
    routine('opportunity-fire', `The shot lays ${names.of(unit)} open to opportunity fire.`, [unit]),
  StandingOrdersConsulted: ({ side }, names) =>
    routine('standing-orders', `${names.side(side)} checks its standing orders.`),
  OpportunityOffered({ side, chances }, names) {
    const units = [...new Set(chances.map(({ unit }) => unit))];
    return routine(
      'opportunity-fire',
      `${names.side(side)} may take opportunity fire${units.length > 0 ? ` with ${namesOf(names, units)}` : ''}.`,
      units,
    );
  },
  FireHeld: ({ side, units }, names) =>
    routine('opportunity-fire', `${names.side(side)} holds its fire.`, units),
  ExposureEnded: ({ unit }, names) =>
    routine('opportunity-fire', `The chance to fire at ${names.of(unit)} has passed.`, [unit]),
  AttackDeclared({ attack }, names) {
    const section = (
      {
        activation: 'direct-fire',
        opportunity: 'opportunity-fire',
        artillery: 'artillery-and-smoke',
      } as const
    )[attack.kind];
    return notable(section, declaration(attack, names), [attack.firer, attack.target]);
  },
  AttackRolled: ({ firer, target, roll }, names) =>
    notable(
      'direct-fire',
      `${names.of(firer)} ${roll.successes > 0 ? `scores ${counted(roll.successes, 'hit')} on` : 'misses'} ${names.of(target)}.`,
      [firer, target],
      [roll],
    ),
  AttackResolved: (event, names) =>
    (event.reaction ? notable : routine)(
      'reaction-checks',
      `${names.of(event.target)} ${effects(event)}.`,
      [event.firer, event.target],
      [event.reaction],
    ),
  UnitDispersed: ({ unit }, names) => notable('reaction-checks', `${names.of(unit)} is dispersed.`, [unit]),
  MoraleLost: ({ side, roll, loss, morale }, names) =>
    notable(
      'army-morale',
      `${names.side(side)} loses ${loss} Army Morale, and has ${morale[side]} left.`,
      [],
      [roll],
    ),
  CommandTested: ({ side, roll, opposed, lost }, names) =>
    notable(
      'army-morale',
      `${names.side(side)} ${lost ? 'is shaken, and loses a Command Die' : 'keeps its nerve'}.`,
      [],
      [roll, opposed],
    ),
  UnitRevealed: ({ unit, cause }, names) =>
    notable('hidden-units', `${names.of(unit)} ${REVEALS[cause]}.`, [unit]),
};

const RULE = 'artillery-and-smoke';

export const narrateArtillery: Narrators<ArtilleryEvent> = {
  MissionCalled: ({ battery, kind }, names) =>
    notable(RULE, `${names.of(battery)} is called on for ${kind === 'smoke' ? 'smoke' : 'shellfire'}.`, [
      battery,
    ]),
  ResponseRolled: ({ battery, roll, opposed, answered }, names) =>
    notable(
      RULE,
      `${names.of(battery)} ${answered ? 'answers' : 'does not answer yet'}.`,
      [battery],
      [roll, opposed],
    ),
  FireForEffectBegan({ battery, rolls, deviation, bearing }, names) {
    const fall =
      deviation > 0
        ? `${roughly(deviation)} to the ${compassPoint(bearing)} (bearing ${bearing})`
        : 'on target';
    return notable(RULE, `The fire of ${names.of(battery)} falls ${fall}.`, [battery], rolls);
  },
  BarrageFell: ({ battery }, names) => notable(RULE, `${names.of(battery)} fires for effect.`, [battery]),
  MissionAdjusted: ({ battery }, names) => notable(RULE, `${names.of(battery)} shifts its fire.`, [battery]),
  MissionLapsing: ({ battery }, names) =>
    routine(RULE, `The Command Failure cuts the line to ${names.of(battery)}.`, [battery]),
  MissionMaintained: ({ battery }, names) =>
    notable(RULE, `The staff keep ${names.of(battery)} on its mission.`, [battery]),
  MissionEnded: ({ battery, cancelled }, names) =>
    notable(
      RULE,
      `The mission of ${names.of(battery)} ${cancelled ? 'is cancelled' : 'lapses with the Command Failure'}.`,
      [battery],
    ),
};
