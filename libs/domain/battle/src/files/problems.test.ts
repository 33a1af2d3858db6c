import * as z from 'zod';
import { readBattleFile } from './battle-file';
import { skeletonOf } from './json';
import { check, isNestedTooDeep, unstorablePart } from './problems';

const nested = (depth: number): unknown => JSON.parse('['.repeat(depth) + ']'.repeat(depth));

test('what cannot be stored is named by its place, after others that can', () => {
  expect(unstorablePart({ a: [{ b: 'fine' }, { c: ['fine', 'a\0'] }] })?.path).toEqual(['a', 1, 'c', 1]);
  expect(unstorablePart({ a: { fine: 1, '\ud800': 1 } })?.path).toEqual(['a']);
});

test('nesting may be 40 deep', () => {
  expect([40, 41, 100_000].map((depth) => isNestedTooDeep(nested(depth)))).toEqual([false, true, true]);
});

test('a small input has all its mistakes listed, a large one its first, and an endless list none', () => {
  const messagesFor = (length: number) => {
    const checked = check(z.array(z.string()), Array(length).fill(0));
    return checked.ok ? [] : checked.problems.map(({ message }) => message);
  };
  expect(messagesFor(3)).toHaveLength(3);
  expect(messagesFor(100_000)).toEqual([expect.stringContaining('expected string')]);
  expect(messagesFor(100_001)).toEqual(['A list may hold up to 100000 items']);
});

test('brackets in strings are no part of a skeleton', () => {
  expect(skeletonOf('{"a[\\"{":["\\\\",[]]}')).toEqual({ characters: 8, containers: 3 });
  expect(skeletonOf('["\\\\\\"[","never closed [')).toEqual({ characters: 2, containers: 1 });
});

test('a battle file of millions of empty objects is refused unparsed', () => {
  expect(readBattleFile(`[${'{},'.repeat(1_500_000)}`)).toMatchObject({
    problems: [{ message: 'The file has more than the limit of 1,500,000 objects and lists' }],
  });
});
