import { configureLog, log, newToken, reportFault } from '@sandtable/server-platform';
import { captureLog } from '@sandtable/server-platform/testing';
import { INVITED, LOOPBACK, ME, until, UPDATES } from '@sandtable/test-kit';
import { serverForSuite } from '@sandtable/test-kit/jest';
import { newBrowser, PASSWORD, signUp } from '../../identity/accounts/testing/browser';
import { newProgram } from '../../identity/tokens/testing/tokens';

const metricsToken = 'a-metrics-token-of-words';
const server = serverForSuite({
  logLevel: 'debug',
  logFormat: 'json',
  metricsToken,
  webhookNetworks: [LOOPBACK],
});
let logged: ReturnType<typeof captureLog>;

beforeEach(() => void (logged = captureLog()));
afterEach(() => logged.stop());

/** Every write to these tables then fails, with the row and the query's parameters in its error. */
async function breakTables(...tables: string[]): Promise<void> {
  for (const table of tables)
    await server.database.manager.query(`ALTER TABLE ${table} ADD CONSTRAINT broken CHECK (false) NOT VALID`);
}

test('no secret of a request reaches the log, even when the database fails on it', async () => {
  const browser = await newBrowser(server);
  await signUp(browser);
  const program = await newProgram(server, browser, { scopes: ['play'] });
  const { battle, invitations } = await program.create({ blue: ME, red: INVITED });
  const key = battle.spectatorLink.path.split('key=')[1];
  const red = await server.guest();
  await red.send('GET', `/join/${invitations[0].token}`);
  await red.post(`/invitations/${invitations[0].token}/claim`);
  await server.client().get(`/battles/${battle.id}/state?key=${key}`);
  await server.client(metricsToken).send('GET', '/api/metrics');
  await red.send('POST', '/graphql', `{"query": "${PASSWORD}`);
  await red.send('GET', `/%zz/${key}`);
  const feed = red.subscribe(UPDATES, { id: battle.id, key, after: 0 });
  await until(() => feed.items.length > 0);

  await breakTables('entry', 'account', 'chat_message', 'webhook');
  expect((await program.order(battle.id, 'Aim')).status).toBe(500);
  expect((await red.post(`/battles/${battle.id}/chat`, { text: 'sample whisper' })).status).toBe(500);
  await expect(signUp(await newBrowser(server))).rejects.toThrow('Sandtable failed');
  const hook = { name: 'Sample', url: 'https://receiver.test/hooks/sample-path', events: ['yourTurn'] };
  expect((await browser.post('/webhooks', hook)).status).toBe(500);

  const text = logged.stop();
  const secrets = [
    PASSWORD,
    '$scrypt',
    'Aim',
    'sample whisper',
    'sample-path',
    'whsec_',
    key,
    invitations[0].token,
    metricsToken,
  ];
  for (const secret of [...secrets, program.token, red.token, ...browser.cookies!.values()])
    expect(text).not.toContain(secret);
  const lines = logged.lines.map((line) => JSON.parse(line));
  expect(lines).toContainEqual(
    expect.objectContaining({ level: 'debug', route: '/api/v1/invitations/:token/claim', method: 'POST' }),
  );
  expect(lines.filter(({ level }) => level === 'error').map(({ err }) => err.message)).toEqual(
    ['entry', 'chat_message', 'account', 'webhook'].map((table) =>
      expect.stringContaining(`"${table}" violates check`),
    ),
  );
});

test('an error that quotes its input is logged without it', async () => {
  await server.database.manager.query('SELECT $1::uuid', ['sample secret']).catch(reportFault);
  await (async () => JSON.parse('sample secret'))().catch(reportFault);
  reportFault(new Error('Sending failed', { cause: new Error('Unknown order {"type":"sample secret"}') }));
  const text = logged.stop();
  expect(text).not.toContain('sample secret');
  expect(logged.lines.map((line) => JSON.parse(line).err)).toMatchObject([
    {
      code: '22P02',
      message: 'invalid input syntax for type uuid: [hidden]',
      stack: expect.stringMatching(/^ +at /),
    },
    { type: 'SyntaxError' },
    { message: 'Sending failed', cause: { message: 'Unknown order [hidden]' } },
  ]);
});

test('a careless line loses its addresses, tokens and passwords, and keeps its ids', () => {
  const [token, battleId] = [newToken(), '6149fc34-0000-4000-8000-000000000000'];
  configureLog({ logFormat: 'json', databaseUrl: 'postgres://club:correct%20horse@db/club' });
  log.warn(
    { battleId, sent: { password: 'short' }, to: 'https://chat.example/hooks/1/abc' },
    `Tried sandtable_person_${token}, correct horse and postgres://club:pw@db/club`,
  );
  expect(JSON.parse(logged.stop())).toEqual({
    level: 'warn',
    time: expect.stringMatching(/^\d{4}-.*Z$/),
    msg: 'Tried [hidden], [hidden] and postgres://[hidden]',
    ...{ battleId, sent: { password: '[hidden]' }, to: 'https://[hidden]' },
  });
});

test('as text a line reads plainly, cannot be forged, and obeys the level', () => {
  configureLog({ logLevel: 'info', logFormat: 'text' });
  log.debug('Unseen.');
  log.info({ port: 4000 }, 'Listening.\nERROR \u001b[2J');
  expect(logged.stop()).toMatch(/^\d\d:\d\d:\d\d INFO {2}Listening\. ERROR {2}\[2J port=4000\n$/);
  configureLog({});
});
