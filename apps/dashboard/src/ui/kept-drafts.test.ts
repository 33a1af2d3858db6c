import { keepDraft, keptDraft } from './kept-drafts';

beforeEach(() => {
  const items = new Map<string, string>();
  const value = {
    getItem: (key: string) => items.get(key) ?? null,
    setItem: (key: string, text: string) => items.set(key, text),
    removeItem: (key: string) => items.delete(key),
  };
  Object.defineProperty(globalThis, 'sessionStorage', { value, configurable: true });
});

const plan = { selected: null, own: new Map([['ames', { waypoints: [{ x: 100, y: 250 }] }]]) };

test('a draft comes back whole to its own position', () => {
  keepDraft('blue:plan', { premise: 'turn 1', value: plan });
  expect(keptDraft('blue:plan', () => 'turn 1')).toEqual({ value: plan });
});

test('it comes back to no other position or seat, and not once it is forgotten', () => {
  keepDraft('blue:plan', { premise: 'turn 1', value: plan });
  expect([keptDraft('blue:plan', () => 'turn 2'), keptDraft('red:plan', () => 'turn 1')]).toEqual([
    undefined,
    undefined,
  ]);
  keepDraft('blue:plan', undefined);
  expect(keptDraft('blue:plan', () => 'turn 1')).toBeUndefined();
});
