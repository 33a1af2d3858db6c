import { opponentOf, standardSetup, type Random, type Side } from '@sandtable/battle';
import { probeTakeBacks } from '@sandtable/battle/testing';
import { inches, withPose } from '@sandtable/battlefield';
import { armourBattles } from '../ruleset';
import type { State } from '../schemas/state';
import { at, box, hedgeAt, scenarioFor, tank } from '../testing/skirmish';

/** Other standing orders, bonus policy and hiding places for the enemy. */
function withOtherSecrets(state: State, side: Side, random: Random): State {
  const enemy = opponentOf(side);
  const modes = state.ground ? (['ask', 'never', 'within'] as const) : (['ask', 'never'] as const);
  const units = state.units.map((unit) => {
    const mode = random.pick(modes);
    const standingOrder = { mode, within: mode === 'within' ? inches(random.pick([4, 20])) : null };
    return unit.side === enemy ? { ...unit, standingOrder } : unit;
  });
  const bonusPolicy = random.pick(['ask', 'never', 'everything'] as const);
  const ground = state.ground && {
    ...state.ground,
    table: units
      .filter((unit) => unit.side === enemy && unit.hidden)
      .reduce(
        (table, { id }) => withPose(table, id, { ...at(76.5, random.pick([5, 16, 55])), facing: 270 }),
        state.ground.table,
      ),
  };
  return {
    ...state,
    units,
    ground,
    armies: { ...state.armies, [enemy]: { ...state.armies[enemy], bonusPolicy } },
  };
}

function setupWith(hidden: boolean) {
  const scenario = scenarioFor({
    blue: [tank('a', 'm4-76', [28, 20]), tank('b', 'm4-76', [28, 40])],
    red: [tank('x', 'panzer-iv', [72, 24]), tank('y', 'puma', [76.5, 30], { hidden })],
    terrain: [hedgeAt(75), box('woods', 45, 30, 8, 14)],
    batteries: { blue: ['guns'] },
    scenario: { turnLimit: 3 },
  });
  scenario.sides.blue.staffOrders = 3;
  return standardSetup(armourBattles, scenario);
}

test.each([
  ['standing orders', false, 'server'],
  ['a hidden unit', true, 'server'],
  ['typed dice', true, 'typed'],
] as const)('with %s, an order that can be taken back for free has shown no secret', (_, hidden, dice) => {
  const setup = { ...setupWith(hidden), dice };
  const probes = [1, 2].flatMap((seed) => probeTakeBacks(armourBattles, setup, seed, withOtherSecrets));
  expect(probes.filter(({ leaks }) => leaks)).toEqual([]);
  expect(new Set(probes.map(({ free }) => free))).toEqual(new Set([true, false]));
});
