import type { Ruleset } from '../contract/ruleset';
import type { Setup } from '../contract/scenario';
import { bySide } from '../contract/seats';
import { standardSetup } from '../files/setup';
import { verify } from '../files/verify';
import { duel, type Duel } from '../testing';
import { randomBot } from './bots';
import { simulate } from './simulate';

function play(
  seed: number,
  ruleset: Ruleset<Duel> = duel,
  settings: Partial<Pick<Setup, 'table' | 'dice'>> = {},
) {
  const setup = { ...standardSetup(duel, duel.scenarios[0]!), ...settings };
  return simulate(
    ruleset,
    setup,
    bySide(() => randomBot(ruleset)),
    seed,
  );
}

test('a seed fixes the whole log', () => {
  expect(play(1).entries).toEqual(play(1).entries);
  expect(play(1).battle.hash).not.toBe(play(2).battle.hash);
});

test.each([{}, { dice: 'typed' }, { table: 'real', dice: 'typed' }] as const)(
  'bots play %j to a close that verifies',
  (settings) => {
    expect(verify([duel], play(3, duel, settings).entries)).toMatchObject({
      ok: true,
      result: { reason: 'More hits.' },
    });
  },
);

test('a dead end and a refused choice are faults, named with their seed', () => {
  expect(() => play(4, { ...duel, prompts: () => [] })).toThrow(
    'Nobody has a decision to make (dawn, seed 4',
  );
  expect(() => play(4, { ...duel, candidates: () => [{ type: 'Aim' }] })).toThrow(
    'was refused (dawn, seed 4, after entry 5)',
  );
});
