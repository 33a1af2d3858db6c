import { LocalBattle, promptsOf, type Random, type Side } from '@sandtable/battle';
import { probeTakeBacks } from '@sandtable/battle/testing';
import { inches, withPose } from '@sandtable/battlefield';
import { battlefieldOf, mostPoints, phoenixCommand as rules, unitsOf, type State, type Unit } from '..';
import { at, box, setupFor, team, watchful } from '../testing/skirmish';

const STANDING_ORDERS: Unit['standingOrder'][] = [
  { when: 'ask', within: null, killZone: [] },
  { when: 'never', within: null, killZone: [] },
  { when: 'within', within: inches(14), killZone: [] },
  { when: 'killZone', within: null, killZone: [at(0, 25), at(60, 25), at(60, 45), at(0, 45)] },
];

/** Other CP, standing orders and hiding places for the enemy, and another end to his move. */
function withOtherSecrets(state: State, side: Side, random: Random): State {
  const enemies = unitsOf(state).filter((unit) => unit.side !== side);
  const units = state.units.map((unit) => {
    if (!enemies.includes(unit)) return unit;
    const isSecret = (unit.hidden || state.options.hiddenCommandPoints) && state.activation?.unit !== unit.id;
    return {
      ...unit,
      ...(state.table && { standingOrder: random.pick(STANDING_ORDERS) }),
      ...(isSecret && {
        commandPoints: random.below(mostPoints(unit) + 1),
        activated: unit.marched || random.below(2) > 0,
      }),
    };
  });
  const agenda = state.agenda.map((task) =>
    task.type === 'ActionTask' && enemies.some(({ id }) => id === task.unit)
      ? { ...task, deeds: task.deeds.map((deed) => ({ ...deed, path: [] })) }
      : task,
  );
  const hidden = state.figures.filter(({ unit }) => enemies.some((each) => each.id === unit && each.hidden));
  const [x, y] = [random.pick([22, 30]), random.pick([12, 22])];
  const table = hidden.reduce(
    (now, { id }, index) => now && withPose(now, id, { ...at(x + index, y), facing: 0 }),
    state.table,
  );
  const other = { ...state, units, agenda, table };
  return battlefieldOf(other).spottedUnits().length > 0 ? { ...other, table: state.table } : other;
}

function setupWith(hiddenCommandPoints: boolean, hidden: boolean) {
  return setupFor({
    ...{ turns: 3, strategicMove: 8, options: { hiddenCommandPoints } },
    objectives: [{ id: 'well', name: 'the well', at: { x: 18, y: 28 }, points: 3 }],
    terrain: [box('broken', 20, 10, 34, 24), box('woods', 0, 40, 14, 48)],
    blue: [
      team('a', 6, 54, { ...watchful, size: 2, cp: 3 }),
      team('b', 26, 40, { size: 1, cp: 2, prepared: true }),
    ],
    red: [
      team('x', 10, 12, { ...watchful, size: 1, cp: 0, prepared: true }),
      team('y', 26, 14, { size: 2, cp: 0, hidden }),
    ],
  });
}

test.each([
  ['open CP', false, false, 'mapped', 'server'],
  ['secret CP', true, false, 'mapped', 'server'],
  ['a hidden unit', false, true, 'mapped', 'server'],
  ['typed dice', true, true, 'mapped', 'typed'],
  ['a real table', true, true, 'real', 'server'],
] as const)(
  'with %s, an order that can be taken back for free has shown no secret',
  (_, secretPoints, hidden, table, dice) => {
    const setup = { ...setupWith(secretPoints, hidden), table, dice };
    const probes = [1, 2].flatMap((seed) => probeTakeBacks(rules, setup, seed, withOtherSecrets));
    expect(probes.filter(({ leaks }) => leaks)).toEqual([]);
    expect(new Set(probes.map(({ free }) => free))).toEqual(new Set([true, false]));
  },
);

test.each([
  [false, true],
  [true, false],
])('with secret CP %s, taking back a pass is free: %s', (hiddenCommandPoints, free) => {
  const local = new LocalBattle(
    rules,
    setupFor({ options: { hiddenCommandPoints }, blue: [team('a', 10, 50, { cp: 2 })] }),
    'secret',
  );
  for (const side of ['blue', 'red'] as const) local.give(side, { type: 'Deploy' });
  local.give('blue', { type: 'Pass', unit: 'a' });
  expect(promptsOf(rules, local.battle)).toContainEqual(
    expect.objectContaining({ type: 'TakeBackPrompt', seat: 'blue', free }),
  );
});
