import { shareStructure } from './share-structure';

test('a new state keeps the identity of what has not changed, and nothing else', () => {
  const before = { terrain: [{ kind: 'woods' }], pieces: [{ x: 1 }, { x: 2 }], smoke: [1] };
  const after = { terrain: [{ kind: 'woods' }], pieces: [{ x: 1 }, { x: 3 }], smoke: [] };
  const shared = shareStructure(before, after);
  expect(shared).toEqual(after);
  expect(shared.terrain).toBe(before.terrain);
  expect(shared.pieces[0]).toBe(before.pieces[0]);
});
