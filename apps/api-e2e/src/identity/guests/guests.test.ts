import { ME, until, UPDATES } from '@sandtable/test-kit';
import { serverForSuite } from '@sandtable/test-kit/jest';

const server = serverForSuite();
const START = 'mutation ($name: String) { startSession(name: $name) { ... on Guest { id name } } }';

async function browser() {
  const client = server.client();
  client.headers = { origin: server.url };
  const { headers, body } = await client.graphql(START, { name: 'Sample' });
  const cookie = headers.get('set-cookie')!;
  client.headers['cookie'] = `other=1; ${cookie.split(';')[0]}`;
  return { client, cookie, guest: body.data.startSession };
}

test('a browser keeps one guest in a cookie that scripts cannot read', async () => {
  const { client, cookie, guest } = await browser();
  expect(cookie).toMatch(/; HttpOnly; SameSite=Lax$/);
  expect(await client.ask(START)).toEqual({ id: guest.id, name: 'Sample' });
  expect(await client.ask('mutation { renameGuest(name: null) { ... on Guest { name } } }')).toEqual({
    name: null,
  });
  expect((await client.post('/me', { name: 'x'.repeat(81) }, 'PUT')).status).toBe(400);

  const { id } = (await client.create({ blue: ME, red: ME })).battle;
  const feed = client.subscribe(UPDATES, { id, after: 2 });
  expect((await until(() => feed.items[0])).entry.seq).toBe(3);
});

test('an unknown cookie is nobody, and an unknown token is a 401', async () => {
  const { client } = await browser();
  client.headers['cookie'] += 'x';
  expect(await client.ask('{ me { id } }')).toBeNull();
  const { status, headers } = await server.client('made-up').graphql('{ me { id } }');
  expect([status, headers.get('www-authenticate')]).toEqual([401, 'Bearer']);
});

test("a form's body is refused, and a development proxy's origin is not", async () => {
  const { client } = await browser();
  expect((await client.send('POST', '/api/v1/session', '{}', { 'content-type': 'text/plain' })).status).toBe(
    415,
  );
  Object.assign(client.headers, { origin: 'http://localhost:3000', 'x-forwarded-host': 'localhost:3000' });
  expect((await client.post('/session')).body.name).toBe('Sample');
});

test('behind an https address, links use it and the cookie is Secure', async () => {
  await server.restart({ publicUrl: 'https://club.example/' });
  const { client, cookie } = await browser();
  client.headers['origin'] = 'https://club.example';
  expect(cookie).toMatch(/; Secure$/);
  const { id, spectatorLink } = (await client.create({ blue: ME, red: ME })).battle;
  expect(spectatorLink).toMatchObject({
    url: expect.stringContaining(`https://club.example/battles/${id}?key=`),
    loopbackOnly: false,
  });
});
