import { ME, numbers, until, UPDATES } from '@sandtable/test-kit';
import { serverForSuite } from '@sandtable/test-kit/jest';
import { getIntrospectionQuery } from 'graphql';

const server = serverForSuite();
const repeated = (count: number, field: (n: number) => string) => numbers(1, count).map(field).join(' ');
const nested = (depth: number, inside = '') => '['.repeat(depth) + inside + ']'.repeat(depth);

test('a request may be 1 MB and no more', async () => {
  const send = (bytes: number) => server.client().send('POST', '/api/v1/guests', '{}'.padEnd(bytes));
  expect((await send(1024 * 1024)).status).toBe(201);
  expect((await send(1024 * 1024 + 1)).body).toMatchObject({
    status: 413,
    detail: expect.stringContaining('1 MB'),
  });
});

test.each([
  ['/api/v1/guests', '{"name":'],
  ['/api/v1/guests', '[]'],
  ['/api/v1/guests', '{"name":"a\\u0000"}'],
  ['/api/v1/guests', Buffer.from('{"name":"\xff"}', 'latin1')],
  ['/graphql', '{"query":'],
  ['/graphql', '{"query":"{ me {"}'],
  ['/graphql', '{"query":"mutation { createGuest(name: \\"\\\\u0000\\") { token } }"}'],
  ['/graphql', JSON.stringify({ query: '{ ...A } fragment A on Query { ...A }' })],
  ['/graphql', JSON.stringify({ query: '{a'.repeat(3000) + '}'.repeat(3000) })],
  ['/graphql', `{"query":"{ me { id } }","variables":{"a":${nested(100_000)}}}`],
  [
    '/graphql',
    JSON.stringify({
      query: 'mutation ($input: CreateBattleInput!) { createBattle(input: $input) { __typename } }',
      variables: { input: { options: Array(100).fill({}) } },
    }),
  ],
])('bad input %# is a 400', async (path, body) => {
  const { status, text } = await server.client().send('POST', path, body);
  expect([status, text]).toEqual([400, expect.not.stringMatching(/INTERNAL|call stack/)]);
});

test.each([
  ['cost limit of 50', `{ ${repeated(51, (n) => `a${n}: me { id }`)} }`],
  [
    'cost limit of 50',
    `{ ${repeated(8, (n) => `a${n}: battle(id: "") { ...B }`)} } fragment B on Battle { ${repeated(7, (n) => `s${n}: state { seq }`)} }`,
  ],
  ['Aliases limit of 300', `{ me { ${repeated(301, (n) => `a${n}: id`)} } }`],
  ['depth limit of 15', `${'{ me '.repeat(16)}{ id }${' }'.repeat(16)}`],
  ['20000 pairs', `{ me { ${'id '.repeat(400)} } }`],
  ['20000 pairs', `{ ${`club(id: "${'a'.repeat(3000)}") { __typename } `.repeat(30)} }`],
  [
    '20000 fields',
    `{ __schema { ${repeated(30, (n) => `a${n}: types { ...T }`)} } } fragment T on __Type { ${repeated(700, (n) => `t${n}: __typename`)} }`,
  ],
  ['nested more than 100 deep', `{ club(id: ${nested(4900)}) { __typename } }`],
  ['nested more than 100 deep', `query ($id: ${nested(4900, 'ID')}) { club(id: $id) { __typename } }`],
  ['5,000 comment signs', `${'#\n'.repeat(5001)}{ me { id } }`],
  ['10000 tokens', `{ me { ${'id '.repeat(10_000)} } }`],
])('over HTTP and WebSocket alike, a query is refused by name: %s', async (words, query) => {
  const client = server.client();
  const { status, text } = await client.graphql(query);
  expect([status, text]).toEqual([400, expect.stringContaining(words)]);
  const feed = client.subscribe(query);
  await until(() => feed.errors.length);
  expect(JSON.stringify(feed.errors)).toContain(words);
});

test('queries just inside the limits, and introspection, are served', async () => {
  const client = server.client();
  for (const query of [
    `{ ${repeated(50, (n) => `a${n}: me { id }`)} }`,
    `{ me { ${repeated(300, (n) => `a${n}: id`)} } }`,
    getIntrospectionQuery(),
  ]) {
    expect((await client.graphql(query)).body.errors).toBeUndefined();
  }
});

test('an error says where it is, unless finding that out would be costly', async () => {
  const placeOf = async (query: string) => (await server.client().graphql(query)).body.errors[0].locations;
  expect(await placeOf('\n{ nothing }')).toEqual([{ line: 2, column: 3 }]);
  expect(await placeOf(`${'\n'.repeat(200_000)}{ nothing }`)).toBeUndefined();
});

test('a socket takes 50 subscriptions, and messages of 1 MB', async () => {
  const guest = await server.guest();
  const { id } = (await guest.create({ blue: ME, red: ME })).battle;
  const feeds = numbers(1, 51).map(() => guest.subscribe(UPDATES, { id, after: 2 }));
  await until(() => feeds.every(({ items, errors }) => items.length + errors.length > 0));
  expect(feeds.flatMap(({ errors }) => errors.map(({ extensions }) => extensions.code))).toEqual([
    'too-many-subscriptions',
  ]);

  const large = server.client().subscribe('{ me { id } }'.padEnd(1024 * 1024));
  expect((await until(() => large.errors[0])).code).toBe(1009);
});

test.each([
  'query ($given: Boolean = true) { server @include(if: $given) { now } }',
  'query ($given: ID = "none") { scenario(id: $given) { __typename } }',
  'mutation ($given: Int = 1) { giveOrder(battle: "none", input: { idempotencyKey: "1", order: { takeBack: {} }, answers: [{ replies: [{ field: "dice", faces: [$given] }] }] }) { __typename } }',
])("a null where a default stood is the client's mistake: %s", async (query) => {
  const { body } = await server.client().graphql(query, { given: null });
  const feed = server.client().subscribe(query, { given: null });
  await until(() => feed.errors[0]);
  for (const errors of [body.errors, feed.errors])
    expect(errors).toMatchObject([{ extensions: { code: 'BAD_USER_INPUT' } }]);
});

test('requests are counted by guest and not by address, over WebSocket too', async () => {
  const [busy, quiet] = [await server.guest(), await server.guest()];
  await server.restart({ rates: { requests: { points: 3, duration: 600 } } });
  const replies = [
    await busy.get('/me'),
    await busy.graphql('{ me { id } }'),
    await busy.get('/me'),
    await busy.get('/me'),
  ];
  expect(replies.map(({ status }) => status)).toEqual([200, 200, 200, 429]);
  expect(replies[3]!.body.detail).toBe('The limit is 3 requests in 600 seconds.');
  expect(Number(replies[3]!.headers.get('retry-after'))).toBeGreaterThan(0);
  const feed = busy.subscribe('{ me { id } }');
  expect((await until(() => feed.errors[0])).extensions.code).toBe('rate-limit');
  expect((await quiet.get('/me')).status).toBe(200);
});
