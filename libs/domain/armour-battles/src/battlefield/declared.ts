import { field, opponentOf, SIDES, type Ask, type ChoiceOption, type Side } from '@sandtable/battle';
import { formatInches } from '@sandtable/battlefield';
import { budgetOf } from '../rules/allowance';
import { COMMAND_RANGE } from '../rules/command-groups';
import { idsOf, knownEnemies, unitsOnTable } from '../rules/forces';
import type { Battery, Unit } from '../schemas/forces';
import type { State } from '../schemas/state';
import type { Aim, Band } from '../schemas/terms';
import type { Battlefield, RallySituation } from './battlefield';
import { OBJECTIVE_RANGE } from './ground';

function optionsFor(units: Unit[]): ChoiceOption[] {
  return units.map(({ id, name }) => ({ value: id, label: name }));
}

function pickUnits(
  ask: Ask,
  seat: Side,
  title: string,
  label: string,
  units: Unit[],
  suggested: Unit[] = [],
): Unit[] {
  if (units.length === 0) return [];
  const chosen = ask({
    seat,
    title,
    fields: [field.anyOf('units', label, optionsFor(units), idsOf(suggested))],
  }).choices('units');
  return units.filter(({ id }) => chosen.includes(id));
}

function askAim(ask: Ask, firer: Unit, target: Unit): Aim {
  const { shortRange, effectiveRange, longRange } = firer.profile;
  const bands: { value: Band; label: string }[] = [
    { value: 'short', label: `Short: up to ${formatInches(shortRange)}` },
    { value: 'effective', label: `Effective: up to ${formatInches(effectiveRange)}` },
    { value: 'long', label: `Long: up to ${formatInches(longRange)}` },
    { value: 'beyond', label: 'Out of range' },
  ];
  const replies = ask({
    seat: firer.side,
    title: `${firer.name} fires at ${target.name}`,
    fields: [
      field.oneOf('band', 'Range', bands, 'effective'),
      field.yesNo('inCover', 'Is the target in or behind light cover?'),
      field.yesNo('onFlank', 'Does it count as a shot at the flank or rear?'),
      field.yesNo('uphill', 'Is the target uphill?'),
    ],
  });
  const band = replies.choices('band')[0] as Band;
  return {
    band,
    range: null,
    bearing: null,
    onFlank: replies.yes('onFlank'),
    uphill: replies.yes('uphill'),
    inCover: replies.yes('inCover'),
  };
}

function askRallySituation(ask: Ask, { rallyTable }: State, unit: Unit): RallySituation {
  const lines = rallyTable.map(({ within }) => ({
    value: String(within ?? 'further'),
    label: within ? `Up to ${formatInches(within)}` : 'Further',
  }));
  const replies = ask({
    seat: unit.side,
    title: `${unit.name} rallies`,
    fields: [
      field.oneOf(
        'toEnemy',
        'Distance to the nearest enemy',
        lines,
        lines[Math.floor(lines.length / 2)]?.value ?? 'further',
      ),
      field.yesNo('inCover', 'Is it in or behind light cover?'),
      field.yesNo('seesEnemy', 'Can it see an enemy?', true),
    ],
  });
  return {
    toEnemy: Number(replies.choices('toEnemy')[0]) || Infinity,
    inCover: replies.yes('inCover'),
    seesEnemy: replies.yes('seesEnemy'),
  };
}

/** A side that may hide is always asked about its own units, so that the question betrays nothing. */
function askUnderFire(ask: Ask, state: State, { side, name, radius }: Battery): string[] {
  const enemy = opponentOf(side);
  const askOf = (seat: Side, units: Unit[]): Unit[] =>
    pickUnits(
      ask,
      seat,
      `${name} fires for effect`,
      `Who is within ${formatInches(radius)} of the Impact Marker?`,
      units,
    );
  const under = state.armies[enemy].mayHide
    ? [...askOf(side, unitsOnTable(state, side)), ...askOf(enemy, unitsOnTable(state, enemy))]
    : askOf(side, [...unitsOnTable(state, enemy), ...unitsOnTable(state, side)]);
  return idsOf(state.units).filter((id) => idsOf(under).includes(id));
}

function askObjectives(
  ask: Ask,
  { objectives, armies, pulse }: State,
): ReturnType<Battlefield['objectivesHeld']> {
  // In a turn that both sides lost, nothing has moved.
  if (objectives.length === 0 || !pulse) return [];
  const options = [
    ...SIDES.map((side) => ({ value: side, label: armies[side].name })),
    { value: 'neither', label: 'Both, or neither' },
  ];
  const replies = ask({
    seat: pulse.side,
    title: `Who alone has a unit within ${formatInches(OBJECTIVE_RANGE)}?`,
    fields: objectives.map(({ id, name }) => field.oneOf(id, name, options, 'neither')),
  });
  return objectives.flatMap((objective) =>
    SIDES.filter((side) => replies.choices(objective.id)[0] === side).map((side) => ({ objective, side })),
  );
}

/** The battlefield that asks. The players move the models and judge sight, arcs and priority themselves. */
export function declaredBattlefield(ask: Ask): Battlefield {
  return {
    deployment: (state, side, changes) => ({
      placements: [],
      hidden: idsOf(
        unitsOnTable(state, side).filter(
          ({ id, hidden }) => changes.find(({ unit }) => unit === id)?.hidden ?? hidden,
        ),
      ),
    }),
    placements: () => [],
    entry: () => [],
    hasRoomToEnter: () => true,

    commandDistance: () => null,
    nearLeader(leader, candidates) {
      const others = candidates.filter(({ id }) => id !== leader.id);
      const label = `Who is within ${formatInches(COMMAND_RANGE)} of it?`;
      return [leader, ...pickUnits(ask, leader.side, `${leader.name} leads a rally`, label, others)];
    },
    rallySituation: (state, unit) => askRallySituation(ask, state, unit),

    route: () => null,
    watch: () => undefined,
    progress: () => undefined,
    withdrawalStops: (_state, _unit, allowance) => [budgetOf(allowance)],
    withdrawal: (_state, _unit, distance) => ({ distance, track: null }),
    reversal: (_state, _unit, allowance) => ({ distance: budgetOf(allowance), track: null, route: null }),
    push: (_state, _unit, _aim, distance) => ({ distance, track: null }),

    targetsInSight: (state, firer) =>
      knownEnemies(state, firer.side).map((target) => ({ target, range: null })),
    aim: (_state, firer, target) => askAim(ask, firer, target),
    spotted: () => [],

    observed: () => null,
    markerAfter: () => null,
    underFire: (state, battery) => askUnderFire(ask, state, battery),
    objectivesHeld: (state) => askObjectives(ask, state),
  };
}
