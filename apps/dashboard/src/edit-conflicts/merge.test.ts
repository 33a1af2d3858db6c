import { merge } from './merge';

const base = { name: 'Cup', rules: { rounds: 3, cut: 4 }, tables: [1, 2] } as Record<string, unknown>;

test('changes to different fields both stand, however deep, and so does a removal', () => {
  const merged = merge(
    base,
    { name: 'Cup', rules: { rounds: 5, cut: 4 } },
    { ...base, rules: { rounds: 3, cut: 8 } },
  );
  const both = { name: 'Cup', rules: { rounds: 5, cut: 8 } };
  expect(merged).toStrictEqual({ clashes: [], preferringMine: both, preferringTheirs: both });
});

test('a field or a list that both changed differently clashes, and either choice keeps the rest', () => {
  const mine = { ...base, name: 'Shield', tables: [1], venue: 'Hall' };
  const theirs = { name: 'Shield', tables: [2], rules: { rounds: 4, cut: 4 } };
  expect(merge(base, mine, theirs)).toEqual({
    clashes: [{ path: 'tables', mine: [1], theirs: [2] }],
    preferringMine: { ...mine, rules: theirs.rules },
    preferringTheirs: { ...theirs, venue: 'Hall' },
  });
});

test('with no base every difference clashes, and a whole is not taken apart', () => {
  const theirs = { ...base, rules: { rounds: 4, cut: 8 } };
  expect(merge(undefined, base, theirs, (path) => path === 'rules').clashes).toEqual([
    { path: 'rules', mine: base['rules'], theirs: theirs.rules },
  ]);
});
