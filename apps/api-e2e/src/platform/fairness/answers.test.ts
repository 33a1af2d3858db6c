import { Allowances, LIMITS } from '@sandtable/server-platform';
import { ME, numbers, until, UPDATES, type Client } from '@sandtable/test-kit';
import { serverForSuite } from '@sandtable/test-kit/jest';
import { buildSchema, getIntrospectionQuery, graphqlSync } from 'graphql';
import { readFileSync } from 'node:fs';
import { connect } from 'node:net';

jest.setTimeout(60_000);
const server = serverForSuite();
afterEach(() => void jest.restoreAllMocks());

const aliased = (count: number, field: string) =>
  numbers(1, count)
    .map((n) => `a${n}: ${field}`)
    .join(' ');
const lower = (limit: keyof typeof LIMITS, value: number) =>
  jest.replaceProperty(LIMITS as Record<string, number>, limit, value);

/** A shipped scenario, with spaces after it. */
async function largeScenario(guest: Client) {
  const [{ id: shipped }] = (await guest.ask('{ scenarios { id } }')) as [{ id: string }];
  const text: string = (await guest.get(`/scenarios/${shipped}`)).body.text.padEnd(900_000);
  return { text, id: (await guest.post('/saved-scenarios', { text })).body.id as string };
}

const textQuery = (id: string, copies: number) =>
  `{ savedScenario(id: "${id}") { ... on SavedScenario { ${aliased(copies, 'text')} } } }`;

async function errorsOf(client: Client, query: string) {
  const { status, body } = await client.graphql(query);
  const feed = client.subscribe(query);
  await until(() => feed.errors.length);
  return [status, body.errors[0].extensions.code, feed.errors[0].extensions.code];
}

test('a large text is served whole, and refused under 299 aliases', async () => {
  const guest = await server.guest();
  const { id, text } = await largeScenario(guest);
  const feed = guest.subscribe(textQuery(id, 2));
  await until(() => feed.ended);
  expect([await guest.ask(textQuery(id, 2)), ...feed.items]).toEqual(Array(2).fill({ a1: text, a2: text }));
  expect((await guest.get(`/saved-scenarios/${id}`)).body.text).toBe(text);

  expect(await errorsOf(guest, textQuery(id, 299))).toEqual([400, 'answer-too-large', 'answer-too-large']);
  lower('answerBytes', 500_000);
  expect((await guest.get(`/saved-scenarios/${id}`)).body).toMatchObject({ code: 'answer-too-large' });
});

test.each([
  ['lists', `{ __schema { types { ${aliased(299, 'fields { name }')} } } }`],
  ['__typename', `{ __schema { types { ${aliased(299, '__typename')} } } }`],
  ['a long alias', `{ __schema { types { ${'a'.repeat(500_000)}: name } } }`],
])('what %s multiply to is counted', async (_, query) => {
  lower('answerValues', 5000);
  lower('answerBytes', 2_000_000);
  expect(await errorsOf(server.client(), query)).toEqual([400, 'answer-too-large', 'answer-too-large']);
});

test('an answer that is built in many turns is the same as one built at once', async () => {
  const source = getIntrospectionQuery({ descriptions: false });
  const schema = buildSchema(readFileSync('schemas/schema.graphql', 'utf8'));
  const [first, second] = await Promise.all([server.client().ask(source), server.client().ask(source)]);
  const { types } = graphqlSync({ schema, source }).data!['__schema'] as any;
  const fieldsOf = (all: any[]) => {
    const { fields } = all.find(({ name }) => name === 'Competition');
    // The schema's file is sorted.
    return Object.fromEntries(
      fields.map((field: any) => [field.name, { ...field, args: new Set(field.args) }]),
    );
  };
  expect(fieldsOf(first.types)).toEqual(fieldsOf(types));
  expect(second).toEqual(first);
});

test('mutations whose answer is too large are named as run, and the rest are not run', async () => {
  const guest = await server.guest();
  const rename = (name: string, copies: number) =>
    `${name}: renameGuest(name: "${name}") { ... on Guest { ${aliased(copies, 'id')} } }`;
  lower('answerBytes', 5000);
  const { status, body } = await guest.graphql(
    `mutation { ${rename('first', 1)} ${rename('second', 200)} ${rename('third', 1)} }`,
  );
  expect([status, body.data]).toEqual([200, null]);
  expect(body.errors[0].extensions).toEqual({ code: 'answer-left-out', mutationsRun: ['first', 'second'] });
  expect((await guest.get('/me')).body.name).toBe('second');
});

test('a result that is too large ends its subscription, and no other', async () => {
  const guest = await server.guest();
  const { id } = (await guest.create({ blue: ME, red: ME })).battle;
  lower('answerBytes', 15_000);
  const greedy = guest.subscribe(
    `subscription { battleUpdates(battle: "${id}", after: 0) { ... on BattleUpdate { entry { ${aliased(299, 'hash')} } } } }`,
  );
  const modest = guest.subscribe(UPDATES, { id, after: 0 });
  await until(() => greedy.errors.length && modest.items.length);
  expect([greedy.items, greedy.errors[0].extensions.code]).toEqual([[], 'answer-too-large']);
  expect(modest.errors).toEqual([]);
});

test('readers who take nothing are cut off when memory is short, and others are served', async () => {
  lower('heldBytes', 30_000_000);
  await server.restart();
  const guest = await server.guest();
  const body = JSON.stringify({ query: textQuery((await largeScenario(guest)).id, 12) });
  const head = `POST /graphql HTTP/1.1\r\nHost: localhost\r\nAuthorization: Bearer ${guest.token}\r\n`;
  const opened = jest.spyOn(Allowances.prototype, 'open');
  const readers = numbers(1, 4).map(() => {
    const socket = connect(Number(new URL(server.url).port), '127.0.0.1').on('error', () => undefined);
    socket.write(`${head}Content-Type: application/json\r\nContent-Length: ${body.length}\r\n\r\n${body}`);
    return socket;
  });
  await until(() => opened.mock.results.filter(({ value }) => value.isOver).length >= 2);
  expect((await server.client().graphql('{ server { now } }')).status).toBe(200);
  for (const reader of readers) reader.destroy();
});

test('nothing stays counted after requests, subscriptions and streams have ended', async () => {
  const opened = jest.spyOn(Allowances.prototype, 'open');
  const { id, blue } = await server.battle();
  await blue.graphql('{ me { nothing } }');
  await blue.peek(`/api/v1/battles/${id}/updates?after=0`);
  const feeds = [UPDATES, '{ me { id } }', '{ nothing }'].map((query) =>
    blue.subscribe(query, { id, after: 0 }),
  );
  await until(() => feeds.every(({ items, errors }) => items.length + errors.length > 0));
  for (const feed of feeds) feed.stop();
  const { memory } = (opened.mock.contexts[0] as any).resources;
  await until(() => memory.bytes === 0);
  expect(opened.mock.results.filter(({ value }) => !value.isOver)).toEqual([]);
});
