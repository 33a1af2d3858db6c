import { ME, until, UPDATES, type Client, type Reply } from '@sandtable/test-kit';
import { serverForSuite } from '@sandtable/test-kit/jest';
import { signedUp } from '../../identity/accounts/testing/browser';
import { newProgram } from '../../identity/tokens/testing/tokens';

const server = serverForSuite();
const origin = 'http://elsewhere.example';
const sharingOf = ({ headers }: Pick<Reply, 'headers'>) =>
  ['access-control-allow-origin', 'access-control-allow-credentials', 'cross-origin-resource-policy'].map(
    (name) => headers.get(name),
  );
const SHARED = ['*', null, 'cross-origin'];
const NOT_SHARED = [null, null, 'same-origin'];

let browser: Client;
let battles: { hidden: string; open: string };

beforeAll(async () => {
  browser = await signedUp(server);
  const create = async (visibility: string) =>
    (await browser.create({ blue: ME, red: ME, visibility })).battle.id;
  battles = { hidden: await create('private'), open: await create('public') };
});

/** A page that has got the browser to send its cookies. */
function pageAt(from: string): Client {
  return Object.assign(server.client(), { cookies: new Map(browser.cookies), headers: { origin: from } });
}

test.each(['/graphql', '/api/v1/battles/any/orders'])(
  'a preflight of %s allows a token and JSON',
  async (path) => {
    const reply = await server.client().send('OPTIONS', path, undefined, {
      origin,
      'access-control-request-method': 'PUT',
      'access-control-request-headers': 'authorization,content-type',
    });
    expect([reply.status, ...sharingOf(reply)]).toEqual([204, ...SHARED]);
    expect(reply.headers.get('access-control-allow-headers')).toBe('authorization,content-type');
    expect(reply.headers.get('access-control-allow-methods')).toContain('PUT');
  },
);

test.each([origin, 'http://127.0.0.1:1', 'null'])(
  'for a page at %s no cookie counts, and public data is open',
  async (from) => {
    const page = pageAt(from);
    const [hidden, open] = [
      await page.get(`/battles/${battles.hidden}`),
      await page.get(`/battles/${battles.open}`),
    ];
    expect([hidden.body.code, open.body.mySeats, sharingOf(open)]).toEqual(['private-battle', [], SHARED]);
    expect(await page.ask('{ me { id } }')).toBeNull();
    expect((await page.order(battles.open, 'Concede')).body.code).toBe('foreign-origin');
    expect((await page.post('/session')).headers.get('set-cookie')).toBeNull();

    expect((await page.peek(`/api/v1/battles/${battles.hidden}/updates`)).status).toBe(403);
    const feeds = [battles.hidden, battles.open].map((id) => page.subscribe(UPDATES, { id, after: 0 }));
    await until(() => feeds.every(({ items }) => items.length > 0));
    expect(feeds.map(({ items }) => items[0].__typename)).toEqual(['Forbidden', 'BattleUpdate']);
  },
);

test('a token works from any page, which can read its streams and its refusals too', async () => {
  const program = Object.assign(await newProgram(server, browser, { scopes: ['play'] }), {
    headers: { origin },
  });
  const replies = [
    await program.order(battles.hidden, 'Aim'),
    await program.graphql('{ me { id } }'),
    await program.peek(`/api/v1/battles/${battles.hidden}/updates`),
    await server.client('wrong').send('GET', '/api/v1/me', undefined, { origin }),
  ];
  expect(replies.map((reply) => [reply.status, ...sharingOf(reply)])).toEqual(
    [201, 200, 200, 401].map((status) => [status, ...SHARED]),
  );
});

test('what a cookie unlocked is not shared, and nor are the pages', async () => {
  const own = await browser.get(`/battles/${battles.hidden}`);
  expect([own.status, ...sharingOf(own)]).toEqual([200, ...NOT_SHARED]);
  expect(sharingOf(await server.client().send('GET', '/account', undefined, { origin }))).toEqual(NOT_SHARED);
});

test.each([
  ['no-cors', 403],
  ['navigate', 200],
])("with no Origin, another site's request in the mode %s gets %i", async (mode, status) => {
  const page = Object.assign(server.client(), { cookies: browser.cookies });
  page.headers = { 'sec-fetch-site': 'same-site', 'sec-fetch-mode': mode };
  expect((await page.get(`/battles/${battles.hidden}`)).status).toBe(status);
});
