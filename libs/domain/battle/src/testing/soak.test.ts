import type { Ruleset } from '../contract/ruleset';
import { duel, type Duel } from './duel';
import { soakGame } from './soak';

const soak = (rules: Partial<Ruleset<Duel>>, broken = (_state: any): string[] => []) =>
  soakGame({ ...duel, ...rules }, duel.scenarios[0]!, 1, broken);

test('a sound game reports what occurred', () => {
  expect(soak({}).events).toEqual(expect.arrayContaining(['Aimed', 'Shot', 'Closed']));
});

test('a broken invariant is named with its seed and entry', () => {
  expect(() => soak({}, ({ shots }) => (shots > 0 ? ['a shot'] : []))).toThrow(
    /^dawn, seed 1, entry \d: a shot$/,
  );
});

test('a winner with the lower score is caught', () => {
  const outcome = (state: any) => ({ ...duel.outcome(state), scores: { blue: 0, red: 0 } });
  expect(() => soak({ outcome })).toThrow('the winner did not score more');
});

test('a fold that is not pure is caught', () => {
  let calls = 0;
  expect(() =>
    soak({ evolve: (state, event) => ({ ...duel.evolve(state, event), shots: calls++ }) }),
  ).toThrow('a replay');
});

test('a state that JSON cannot hold is caught', () => {
  const initial: typeof duel.initial = (setup) => ({ ...duel.initial(setup), aim: 0, far: Infinity });
  const evolve = (state: any, event: any) => ({
    ...duel.evolve(state, event),
    shots: state.shots + Math.min(state.far, 1),
  });
  expect(() => soak({ initial, evolve })).toThrow('this snapshot');
});
