import { bySide, finished, totalOf, type Dice, type Setup, type Side } from '@sandtable/battle';
import { calibrated, calibrationSteps } from './calibration';
import { KNOTS, winningChance } from './chances';
import type { EngineRuleset } from './contract';

/** Blue waits three turns, and wins if it then throws what the scenario needs. The weights say `logOdds`. */
function gamble(needs: number, logOdds = 0) {
  const decide = jest.fn((_: unknown, side: Side, __: unknown, { dice }: { dice: Dice }) => [
    { type: 'Threw', face: totalOf(dice.roll({ side, purpose: 'Throw', die: 'd6', count: 1 })) },
  ]);
  const ruleset = {
    initial: () => ({ left: 4, face: 0 }),
    begin: () => [],
    battlefield: () => null,
    decide,
    evolve: ({ left }: any, { face }: any) => ({ left: left - 1, face }),
    prompts: ({ left }: any) => [{ seat: 'blue', required: left > 0 }],
    view: (state: unknown) => state,
    outcome: ({ left, face }: any) => ({ over: left === 0, winner: face >= needs ? 'blue' : 'red' }),
    engine: {
      positionOf: ({ left }: any) => ({
        turnsLeft: left,
        setting: 'any',
        forces: bySide(() => ({})),
        ground: bySide(() => ({})),
      }),
      weights: { mapped: { any: KNOTS.map(() => logOdds) } },
      policy: () => ({ type: 'Throw' }),
    },
  } as unknown as EngineRuleset;
  const within = (budget: number) => finished(calibrationSteps(ruleset, {} as Setup, budget));
  return { ruleset, decide, within };
}

test.each([
  ['favours blue', 2, 0, 5 / 6],
  ['favours red', 5, 0, 2 / 6],
  ['the weights are sure and wrong about', 6, 8, 1 / 6],
  ['blue cannot lose', 1, 0, 1],
])('a scenario that %s gets its true chances', (_, needs, logOdds, truth) => {
  const { ruleset, within } = gamble(needs, logOdds);
  const chance = winningChance(calibrated(ruleset, within(10_000)), { left: 3 }, 'umpire');
  expect(Math.abs(chance - truth)).toBeLessThan(0.07);
});

test('a smaller budget plays fewer games, and one that is too small is hardly touched', () => {
  const [small, tiny] = [gamble(2), gamble(2)];
  expect(small.within(202)).not.toBeNull();
  expect(small.decide).toHaveBeenCalledTimes(202);
  expect(tiny.within(60)).toBeNull();
  expect(tiny.decide.mock.calls.length).toBeLessThan(60 / 4);
});
