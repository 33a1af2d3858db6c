import { variant } from '@sandtable/battle';
import * as z from 'zod';
import { withoutAliases } from './aliases';
import { membersOf, selectionOf, unionSelection } from './selection';

const point = z.object({ x: z.int(), y: z.int() });

function selected(first: z.ZodType, second: z.ZodType): string {
  const options = [variant('A', '', { at: first }), variant('B', '', { at: second })];
  return unionSelection(membersOf({ options }, 'Toy'));
}

test('every field is selected, through lists, nulls and defaults', () => {
  const schema = z.object({ path: z.array(point).default([]), to: point.nullable(), name: z.string() });
  expect(selectionOf(schema)).toBe('{path{x y} to{x y} name}');
});

test('fields that GraphQL can merge keep their name', () => {
  expect(selected(point, point.extend({ facing: z.int() }))).toBe(
    '{...on ToyA{type at{x y}} ...on ToyB{type at{x y facing}}}',
  );
});

test.each([
  ['nullability', z.int(), z.int().nullable()],
  ['Int and Float', z.int(), z.number()],
  ['a list', z.string(), z.array(z.string())],
  ['two enums', z.enum(['a']).meta({ id: 'One' }), z.enum(['a']).meta({ id: 'Other' })],
  ['a field inside', point, z.object({ x: z.string() })],
])('fields that differ by %s get an alias', (_, first, second) => {
  expect(selected(first, second)).toContain('...on ToyB{type at__2:at');
});

test('aliases are taken off a result, at any depth', () => {
  const result = { __typename: 'T', events: [{ at__2: { x__3: 1 }, note: 'a__b', to: null }] };
  expect(withoutAliases(result)).toEqual({
    __typename: 'T',
    events: [{ at: { x: 1 }, note: 'a__b', to: null }],
  });
});
