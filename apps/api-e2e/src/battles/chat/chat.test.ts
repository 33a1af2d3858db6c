import { numbers, until } from '@sandtable/test-kit';
import { serverForSuite } from '@sandtable/test-kit/jest';

const server = serverForSuite();
const MESSAGES = `subscription ($id: ID!, $after: Int) {
  chatMessages(battle: $id, after: $after) { __typename ... on ChatMessage { seq seat name text at } } }`;

test('messages reach the seats once and in order, as text, and stay out of the log', async () => {
  const { id, blue, red } = await server.battle();
  const text = `<b>'); DROP TABLE entry; --</b> ⚀`;
  const { body: sent } = await blue.post(`/battles/${id}/chat`, { text });
  const [feed, stream] = [
    red.subscribe(MESSAGES, { id, after: 0 }),
    await blue.events(`/battles/${id}/chat/updates`),
  ];
  const send = 'mutation ($id: ID!) { sendMessage(battle: $id, input: { text: "Again" }) { __typename } }';
  await Promise.all(numbers(1, 10).map((n) => (n % 2 ? blue : red).ask(send, { id })));

  await until(() => feed.items.length === 11 && stream.items.length === 10);
  expect(feed.items[0]).toEqual({
    __typename: 'ChatMessage',
    seq: 1,
    seat: 'blue',
    name: 'Sample Blue',
    text,
    at: sent.at,
  });
  expect(feed.items.map(({ seq }) => seq)).toEqual(numbers(1, 11));
  expect(stream.items.map((item) => item.id)).toEqual(numbers(2, 11));
  expect((await red.get(`/battles/${id}/chat?last=2`)).body.edges.map(({ cursor }: any) => cursor)).toEqual([
    '10',
    '11',
  ]);
  expect((await red.state(id)).seq).toBe(3);
});

test('a spectator can neither read nor write, and nobody can write as another', async () => {
  const { id, key, red } = await server.battle();
  const spectator = await server.guest();
  const chat =
    'query ($id: ID!, $key: String) { battle(id: $id, key: $key) { ... on Battle { chat { edges { cursor } } } } }';
  expect(await spectator.ask(chat, { id, key })).toEqual({ chat: null });
  expect(await red.ask(chat, { id })).toEqual({ chat: { edges: [] } });
  const feed = spectator.subscribe(MESSAGES, { id });
  expect(await until(() => feed.items[0])).toEqual({ __typename: 'Forbidden' });
  expect((await spectator.post(`/battles/${id}/chat`, { text: 'Hello' })).status).toBe(403);
  expect((await red.post(`/battles/${id}/chat`, { text: 'I give up', seat: 'blue' })).status).toBe(403);
});

test.each([
  [2000, 201],
  [2001, 400],
  [0, 400],
])('a message of %i characters gets a %i', async (length, status) => {
  const { id, blue } = await server.battle();
  expect((await blue.post(`/battles/${id}/chat`, { text: 'x'.repeat(length) })).status).toBe(status);
});
