import fc from 'fast-check';
import { buildSchema, execute as reference, parse, validate, type GraphQLUnionType } from 'graphql';
import type { Allowance } from '../fairness/allowance';
import { execute } from './execution';

const schema = buildSchema(`
  enum Mood { CALM }
  type Leaf { name: String!, mood: Mood, sizes: [[Int!]] }
  type Tree { name: String, size(times: Int! = 1): Int!, first: Part, best: Part!, parts: [Part!], spare: [Part]! }
  union Part = Leaf | Tree
  type Query { tree: Tree, must: Tree! }
  type Mutation { tree: Tree, must: Tree! }
`);
(schema.getType('Part') as GraphQLUnionType).resolveType = ({ kind }) => kind;

const FRAGMENTS = `
  fragment Leaf on Leaf { __typename label: name mood @skip(if: $short) sizes }
  fragment Twig on Tree { name size(times: $times) __proto__: name then: size }
  fragment Part on Part { ...Leaf ...Twig ... on Tree { parts { ...Leaf ...Twig } } }
  fragment Tree on Tree { ...Twig first { ...Part } best @include(if: $short) { ...Part } spare { ...Part } spare { __typename } }`;
const document = parse(`
  query Read($short: Boolean = false, $times: Int = 2) { tree { ...Tree } again: tree { name } must { ...Tree } }
  mutation Write($short: Boolean!, $times: Int) { tree { ...Tree } must { ...Twig } }
  ${FRAGMENTS}`);

const mostly = (usual: fc.Arbitrary<unknown>, ...others: unknown[]) =>
  fc.oneof({ weight: 14, arbitrary: usual }, fc.constantFrom(null, undefined, new Error('Lost'), ...others));
const few = (item: fc.Arbitrary<unknown>) => mostly(fc.array(item, { maxLength: 3 }), 'no list');
const broken = (): never => {
  throw new Error('Broken');
};

function trees(
  wrap: (value: fc.Arbitrary<unknown>) => fc.Arbitrary<unknown>,
  depth = 2,
): fc.Arbitrary<unknown> {
  const name = wrap(mostly(fc.string(), {}, broken));
  const [mood, sizes] = [mostly(fc.constant('CALM'), 'CROSS'), few(few(mostly(fc.nat(), 0.5)))];
  const leaf = mostly(fc.record({ kind: fc.constant('Leaf'), name, mood, sizes }));
  const part = wrap(depth > 0 ? fc.oneof(leaf, trees(wrap, depth - 1)) : leaf);
  const size = mostly(fc.constant(({ times }: { times: number }) => 3 * times));
  return mostly(
    fc.record({
      kind: fc.constant('Tree'),
      name,
      size,
      first: part,
      best: part,
      parts: few(part),
      spare: few(part),
    }),
  );
}

const requests = (tree: fc.Arbitrary<unknown>) =>
  fc.record({
    rootValue: fc.record({ tree, must: tree }),
    operationName: fc.oneof({ weight: 9, arbitrary: fc.constantFrom('Read', 'Write') }, fc.constant('Other')),
    variableValues: fc.record({ short: mostly(fc.boolean()), times: mostly(fc.nat(9), 'many') }),
  });

/** It pauses at every so many chances, and notes what is spent. */
function contextPausing(every = Infinity) {
  let chances = 0;
  const spent = { values: 0, bytes: 0 };
  const allowance = {
    pace: () => (++chances % every === 0 ? Promise.resolve() : undefined),
    spend: (values: number, bytes: number) => void ((spent.values += values), (spent.bytes += bytes)),
  } as Allowance;
  return { allowance, spent };
}

test("results and errors are graphql-js's own, to the letter", async () => {
  expect(validate(schema, document)).toEqual([]);
  await fc.assert(
    fc.asyncProperty(requests(trees((value) => value)), async (request) => {
      const args = { schema, document, ...request, contextValue: contextPausing() };
      expect(JSON.stringify(await execute(args))).toBe(JSON.stringify(reference(args)));
    }),
    { seed: 1, numRuns: 300 },
  );
});

test('promises and pauses change no data, and lose no sign of an error', async () => {
  const promised = (value: fc.Arbitrary<unknown>) =>
    fc.oneof(
      value,
      value.map((each) => Promise.resolve(each)),
    );
  const settled = async (value: unknown): Promise<unknown> => {
    const plain = await value;
    if (Array.isArray(plain)) return Promise.all(plain.map(settled));
    if (typeof plain !== 'object' || plain === null || plain instanceof Error) return plain;
    const entries = Object.entries(plain).map(async ([key, field]) => [key, await settled(field)]);
    return Object.fromEntries(await Promise.all(entries));
  };
  await fc.assert(
    fc.asyncProperty(requests(trees(promised)), fc.integer({ min: 2, max: 9 }), async (request, every) => {
      const args = { schema, document, ...request, contextValue: contextPausing(every) };
      const [ours, theirs] = [
        await execute(args),
        await reference({ ...args, rootValue: await settled(args.rootValue) }),
      ];
      expect(JSON.stringify([ours.data, !ours.errors])).toBe(JSON.stringify([theirs.data, !theirs.errors]));
    }),
    { seed: 2, numRuns: 150 },
  );
});

test('every field, item and character is counted, also from a kept plan', async () => {
  const short = parse('{ tree { name spare { ... on Leaf { sizes } } } }');
  const rootValue = { tree: { name: 'oak', spare: [{ kind: 'Leaf', sizes: [[1, 2]] }, null] } };
  for (const contextValue of [contextPausing(), contextPausing(2)]) {
    await execute({ schema, document: short, rootValue, contextValue });
    expect(contextValue.spent).toEqual({ values: 4 + 5, bytes: 'treenamesparesizes'.length + 4 * 6 + 5 + 3 });
  }
});
