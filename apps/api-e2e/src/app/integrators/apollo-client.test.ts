import { ApolloClient, HttpLink, InMemoryCache, type InMemoryCacheConfig } from '@apollo/client';
import { RULESETS } from '@sandtable/api/testing';
import { GIVE_ORDER, ME, type Client } from '@sandtable/test-kit';
import { serverForSuite } from '@sandtable/test-kit/jest';
import { parse, separateOperations } from 'graphql';
import { readFileSync } from 'node:fs';
import { cacheConfig } from '../../../../../schemas/apollo-cache.mjs';

const server = serverForSuite({ rulesets: RULESETS });
const FRAGMENTS = readFileSync('schemas/fragments.graphql', 'utf8');

function battleQuery(prefix = '') {
  const operation = `query Read($id: ID!, $viewer: Viewer) { battle(id: $id, viewer: $viewer) { ... on Battle {
    id state { ...${prefix}StateFields } timeline(first: 500) { edges { node { ...${prefix}EntryFields } } } } } }`;
  return separateOperations(parse(operation + FRAGMENTS))['Read']!;
}

let player: Client;
beforeAll(async () => void (player = await server.guest()));

const imported = async (game: string, name: string): Promise<string> =>
  (await player.rest('/imports', readFileSync(`libs/domain/${game}/fixtures/${name}.json`))).body.battle.id;
const created = async (scenario: string): Promise<string> =>
  (await player.create({ scenario, blue: ME, red: ME })).battle.id;

/** What the server said of the first, and what the cache says of it once the second has been read too. */
async function readBoth(config: InMemoryCacheConfig, first: object, second: object, query = battleQuery()) {
  const client = new ApolloClient({
    cache: new InMemoryCache(config),
    link: new HttpLink({
      uri: `${server.url}/graphql`,
      headers: { authorization: `Bearer ${player.token}` },
    }),
  });
  const { data: told } = await client.query({ query, variables: first, fetchPolicy: 'no-cache' });
  client.writeQuery({ query, variables: first, data: told });
  await client.query({ query, variables: second });
  return { told, cached: client.readQuery({ query, variables: first }) };
}

test.each([
  ['armour-battles', 'meeting-engagement', 'Armour'],
  ['phoenix-command', 'farmhouse', 'Phoenix'],
])(
  'two battles of %s mix in the default cache, and not with our policies',
  async (game, scenario, prefix) => {
    const [fresh, fought] = [{ id: await created(scenario) }, { id: await imported(game, scenario) }];
    const ours = await readBoth(cacheConfig, fresh, fought);
    expect(ours.cached).toEqual(ours.told);
    const usual = await readBoth(
      { possibleTypes: cacheConfig.possibleTypes },
      fresh,
      fought,
      battleQuery(prefix),
    );
    expect(usual.cached).not.toEqual(usual.told);
  },
);

test("one side's view of a battle is not replaced by the other's", async () => {
  const id = await created('ambush');
  const { told, cached } = await readBoth(cacheConfig, { id, viewer: 'blue' }, { id, viewer: 'red' });
  expect(cached).toEqual(told);
  expect(cached).toMatchObject({ battle: { state: { viewer: 'blue' } } });
});

test('a route is the same in both protocols, and goes back as it is', async () => {
  const id = await created('meeting-engagement');
  let move: any;
  // Each side's first candidate that is not the end of something, until a unit can move.
  while (!move) {
    const { choices } = (await player.rest(`/battles/${id}/candidates`)).body;
    const { orders } = choices.find(({ prompt }: any) => prompt.required);
    move = orders.find(({ type, path }: any) => type === 'Move' && path.length > 0);
    if (!move) await player.order(id, orders.find(({ type }: any) => type === 'Activate') ?? orders[0]);
  }
  const { unit, path } = move;
  const { x, y } = path.at(-1);
  const inRest = (await player.rest(`/battles/${id}/routes?unit=${unit}&x=${x}&y=${y}`)).body;
  await expect(player.rest(`/battles/${id}/routes?unit=nobody&x=1&y=1`)).rejects.toThrow('no such unit');
  await expect(player.rest(`/battles/${id}/routes?unit=${unit}&x=1.5&y=1`)).rejects.toThrow('expected int');
  const { routes } = await player.ask(
    `{ battle(id: "${id}") { ... on Battle { routes(unit: "${unit}", x: ${x}, y: ${y}) { choices { orders } } } } }`,
  );
  const [order] = routes.choices[0].orders;
  expect(order).toEqual({ armourMove: inRest.choices[0].orders[0] });
  expect(order.armourMove.unit).toBe(unit);
  const given = await player.ask(GIVE_ORDER, { id, input: { order, idempotencyKey: 'route' } });
  expect(given.__typename).toBe('OrderAccepted');
});
