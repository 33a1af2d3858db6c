import { ENDLESS, GIVE_ORDER, type Client } from '@sandtable/test-kit';
import { serverForSuite } from '@sandtable/test-kit/jest';

const server = serverForSuite();
const candidates = async (client: Client, id: string, query = '') =>
  (await client.get(`/battles/${id}/candidates?${query}`)).body;
const ordersOf = async (client: Client, id: string) =>
  (await candidates(client, id)).choices.flatMap(({ orders }: any) => orders);

test("a seat gets its own choices, and learns nothing of the other's secret orders", async () => {
  const { id, blue, red } = await server.battle();
  const before = await candidates(red, id);
  expect(await ordersOf(blue, id)).toEqual([{ type: 'Aim' }, { type: 'Shoot' }]);
  await blue.order(id, 'Aim');
  await blue.order(id, 'Aim');
  expect(await ordersOf(blue, id)).not.toContainEqual({ type: 'Aim' });
  expect(await candidates(red, id)).toEqual({ ...before, seq: before.seq + 2 });
  expect((await candidates(red, id, 'seat=blue')).code).toBe('not-your-seat');
});

test('take-backs and draws have candidates too, and they are accepted as they come', async () => {
  const { id, blue, red } = await server.battle({ options: ENDLESS });
  async function give(client: Client, wanted: object): Promise<number> {
    const orders = await ordersOf(client, id);
    const order = orders.find((each: object) => expect.objectContaining(wanted).asymmetricMatch(each));
    return (await client.order(id, order)).status;
  }
  await blue.order(id, 'Shoot');
  expect(await give(blue, { type: 'TakeBack' })).toBe(201);
  expect(await give(red, { type: 'AnswerTakeBack', accept: true })).toBe(201);
  await blue.order(id, 'OfferDraw');
  expect(await give(red, { type: 'AnswerDraw', accept: true })).toBe(201);
  expect(await ordersOf(blue, id)).toEqual([]);
});

test('a real table has none', async () => {
  const { id, blue } = await server.battle({ table: 'real' });
  expect((await candidates(blue, id)).code).toBe('real-table');
});

describe('in GraphQL', () => {
  const QUERY = `query ($id: ID!, $key: String, $seat: Seat) { battle(id: $id, key: $key) { ... on Battle {
    candidates(seat: $seat) { seq seat choices { prompt { __typename } orders } } } } }`;
  const asked = async (client: Client, variables: object) => (await client.ask(QUERY, variables)).candidates;

  test("a game's orders and the common ones go back as they are", async () => {
    const { id, blue } = await server.battle({ options: ENDLESS });
    for (const name of ['duelAim', 'takeBack']) {
      const { seq, choices } = await asked(blue, { id });
      const order = choices.flatMap(({ orders }: any) => orders).find((each: object) => name in each);
      const input = { order, expectedSeq: seq, idempotencyKey: name };
      expect((await blue.ask(GIVE_ORDER, { id, input })).__typename).toBe('OrderAccepted');
    }
  });

  test("they are null for a spectator, for the other side's seat and on a real table", async () => {
    const { id, key, red } = await server.battle();
    const real = await server.battle({ table: 'real' });
    expect((await asked(red, { id })).seat).toBe('red');
    expect(await asked(red, { id, seat: 'blue' })).toBeNull();
    expect(await asked(server.client(), { id, key })).toBeNull();
    expect(await asked(server.client(), { id, key, seat: 'blue' })).toBeNull();
    expect(await asked(real.blue, { id: real.id })).toBeNull();
  });
});
