import { Shutdown } from '@sandtable/server-platform';
import { captureLog } from '@sandtable/server-platform/testing';
import { ENDLESS, GIVE_ORDER, until, UPDATES } from '@sandtable/test-kit';
import { describeOnPostgres, serverForSuite } from '@sandtable/test-kit/jest';
import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { connect } from 'node:net';
import { join } from 'node:path';
import pg from 'pg';

const metricsToken = 'sample-metrics-token';
const server = serverForSuite({
  metricsToken,
  publicUrl: 'https://club.example',
  trustedProxies: ['loopback'],
  shutdownSeconds: 60,
  rates: { guests: { points: 6, duration: 3600 } },
});
const get = (path: string, token?: string) => server.client(token).send('GET', path);

/** The statuses of seven requests for a guest, of which one address may make six. */
async function guestsFrom(forwardedFor: (attempt: number) => string): Promise<number[]> {
  const statuses = new Set<number>();
  for (let attempt = 0; attempt < 7; attempt++) {
    const headers = { 'x-forwarded-for': forwardedFor(attempt), 'x-forwarded-proto': 'https' };
    statuses.add((await server.client().send('POST', '/api/v1/guests', '{}', headers)).status);
  }
  return [...statuses];
}

test('behind a trusted proxy each visitor has his own rate limit, and cannot forge his way past it', async () => {
  expect(await guestsFrom((attempt) => `203.0.113.${attempt}`)).toEqual([201]);
  expect(await guestsFrom((attempt) => `203.0.113.${attempt}, 198.51.100.1`)).toEqual([201, 429]);
});

test('behind TLS the cookie is Secure, and browsers are told to keep to https', async () => {
  const { headers } = await server.client().post('/session', {});
  expect(headers.get('set-cookie')).toMatch(/^__Host-.*; HttpOnly; SameSite=Lax; Secure$/);
  expect(Object.fromEntries(headers)).toMatchObject({
    'strict-transport-security': 'max-age=31536000',
    'content-security-policy': expect.stringContaining("script-src 'self';"),
    'x-content-type-options': 'nosniff',
    'referrer-policy': 'same-origin',
    'cache-control': 'no-store',
  });
});

test('metrics take their own token, and a client cannot add to their labels', async () => {
  const guest = await server.guest();
  for (const token of [undefined, guest.token]) expect((await get('/api/metrics', token)).status).toBe(401);
  for (const made of ['made-up-1', 'made-up-2']) {
    await guest.get(`/battles/${made}/state`);
    await guest.send('GET', `/${made}`);
    await guest.send('PATCH', `/${made}`);
  }
  const { text, headers } = await get('/api/metrics', metricsToken);
  expect(headers.get('content-type')).toContain('text/plain; version=0.0.4');
  expect(text).not.toContain('made-up');
  expect(text.split('\n')).toEqual(
    expect.arrayContaining([
      'sandtable_http_request_duration_seconds_count{method="GET",route="/api/v1/battles/:id/state",status="404"} 2',
      'sandtable_http_request_duration_seconds_count{method="other",route="other",status="404"} 2',
      'sandtable_database_up 1',
      expect.stringMatching(/^process_resident_memory_bytes \d+$/),
    ]),
  );

  const page = readFileSync(join(__dirname, '../../../../../docs/host/hosting.md'), 'utf8');
  const names = text.match(/(?<=# TYPE )sandtable_\w+/g)!;
  expect(names.filter((name) => !page.includes(`\`${name}\``))).toEqual([]);
});

test('a step of stopping that fails or hangs does not keep the database open', async () => {
  const [shutdown, done, logged] = [new Shutdown(0), [] as string[], captureLog()];
  shutdown.addUnhurried('database', () => done.push('database'));
  shutdown.add('hanging', () => new Promise(() => undefined));
  shutdown.add('failing', () => Promise.reject(new Error('Sample fault')));
  await shutdown.run();
  expect(logged.stop()).toMatch(/failing.*\n(.*\n)*.*hanging/);
  expect(done).toEqual(['database']);
});

describeOnPostgres('a server that is stopping', () => {
  /** Keeps every order waiting in the database, in mid-flight. */
  async function holdOrders() {
    const holder = new pg.Client(server.options.databaseUrl);
    await holder.connect();
    await holder.query('BEGIN; LOCK TABLE entry IN SHARE MODE');
    const waiting = `SELECT FROM pg_locks WHERE relation = 'entry'::regclass AND NOT granted
      AND database = (SELECT oid FROM pg_database WHERE datname = current_database())`;
    return {
      reached: () => until(async () => (await holder.query(waiting)).rowCount),
      release: () => holder.end(),
    };
  }

  test('takes no more connections, lets its subscribers go, and still answers the order in flight', async () => {
    const dial = () => connect(Number(new URL(server.url).port), '127.0.0.1');
    const unused = once(dial().resume(), 'close');
    const { id, blue, red } = await server.battle({ options: ENDLESS });
    const socket = red.subscribe(UPDATES, { id, after: 0 });
    const stream = await red.events(`/battles/${id}/updates?after=0`);
    await until(() => socket.items.length > 0 && stream.items.length > 0);
    const hold = await holdOrders();
    const order = blue.ask(GIVE_ORDER, { id, input: { order: { duelAim: {} }, idempotencyKey: '1' } });
    await hold.reached();

    const stopped = server.running.close();
    await until(() => socket.errors.length > 0 && stream.ended);
    expect(socket).toMatchObject({ errors: [{ code: 1001 }], ended: false });
    await expect(once(dial(), 'connect')).rejects.toThrow('ECONNREFUSED');
    await unused;
    await hold.release();
    const { entry } = await order;
    await stopped;

    await server.restart({ shutdownNoticeSeconds: 2, shutdownSeconds: 1 });
    expect((await blue.state(id)).seq).toBe(entry.seq);
  });

  test('gives notice by failing readiness, and gives up on an order that never ends', async () => {
    const { id, blue } = await server.battle();
    const hold = await holdOrders();
    const order = blue.order(id, 'Aim').catch(() => 'cut off');
    await hold.reached();
    expect((await get('/api/health')).status).toBe(200);

    const logged = captureLog();
    const stopped = server.running.close();
    const [ready, live] = await Promise.all([get('/api/health'), get('/api/health/live')]);
    expect([ready.status, ready.body.code, live.status]).toEqual([503, 'stopping', 200]);
    await stopped;
    expect(await order).toBe('cut off');
    expect(logged.stop()).toContain('ran out of time');
    await hold.release();
  });
});

test('by default a server has no metrics, believes no proxy, and says so once', async () => {
  const unset = { metricsToken: undefined, publicUrl: undefined, trustedProxies: undefined };
  await server.restart({ ...unset, shutdownNoticeSeconds: 0, shutdownSeconds: 60 });
  expect((await get('/api/metrics')).status).toBe(404);
  const logged = captureLog();
  expect(await guestsFrom((attempt) => `203.0.113.${attempt}`)).toEqual([201, 429]);
  expect(logged.stop().match(/TRUSTED_PROXIES|PUBLIC_URL/g)).toEqual(['TRUSTED_PROXIES', 'PUBLIC_URL']);
});
