import {
  Outbox,
  WEBHOOK_LIMITS,
  WEBHOOK_TIMES,
  WebhookSettings,
} from '@sandtable/server-notifications/testing';
import { LOOPBACK, ME, RECEIVER_NAME, resolveToLoopback, until, verified } from '@sandtable/test-kit';
import { describeOnPostgres, serverForSuite } from '@sandtable/test-kit/jest';
import { newAccount, newClub, TestServer } from '@sandtable/test-kit/server';
import type { ServerResponse } from 'node:http';
import { outcomeOf, PASSWORD, signedUp } from '../../identity/accounts/testing/browser';
import { newProgram, revoke } from '../../identity/tokens/testing/tokens';
import { receiverForSuite, type TestHook } from './testing/receiver';

/** Whatever a test makes of it, it gives loopback or nothing. */
const dns = { asked: [] as string[], knows: true };

/** So long that no retry comes by itself. */
const retriesMs = WEBHOOK_TIMES.retriesMs.map((pause) => pause * 100);

const receiver = receiverForSuite();
const server = serverForSuite({
  webhookNetworks: [LOOPBACK],
  webhookTimes: { pollMs: 20, answerMs: 60_000, leaseMs: 120_000, retriesMs },
  resolveHost: (host) => {
    dns.asked.push(host);
    return resolveToLoopback(dns.knows ? host : '');
  },
});

const sql = (text: string, ...values: unknown[]) => server.database.manager.query(text, values);
const newHook = async (input?: object) => receiver.hook(await newAccount(server), input);

/** Ends a battle of the webhook's owner. */
async function happen({ keeper }: TestHook): Promise<void> {
  const { battle } = await keeper.create({ blue: ME, red: ME });
  await keeper.order(battle.id, 'Concede');
}

function attempted(hook: TestHook, times: number) {
  return until(async () => (await hook.log()).find(({ attempts }) => attempts.length === times));
}

function hurry({ id }: TestHook): Promise<unknown> {
  return sql('UPDATE webhook_delivery SET due_at = now() WHERE webhook_id = $1 AND due_at IS NOT NULL', id);
}

/** Leaves its requests unanswered, and gives their responses. */
function stall(hook: TestHook): ServerResponse[] {
  const held: ServerResponse[] = [];
  hook.answer = (response) => held.push(response);
  return held;
}

describe('a webhook that a token set up', () => {
  const SET_UP = {
    added: (_owner, program) => receiver.hook(program),
    redirected: async (owner, program) => {
      const hook = await receiver.hook(owner);
      await program.post(`/webhooks/${hook.id}`, { url: `${hook.url}/other` }, 'PUT');
      return hook;
    },
    'given a secret': async (owner, program) => {
      const hook = await receiver.hook(owner);
      return Object.assign(hook, { secret: (await program.post(`/webhooks/${hook.id}/secret`)).body.secret });
    },
  };
  const END = {
    'is revoked': (owner, { tokenId }) => revoke(owner, tokenId),
    expires: (_owner, { tokenId }) => sql('UPDATE credential SET expires_at = now() WHERE id = $1', tokenId),
    'ends with the password': (owner) =>
      outcomeOf(owner, `changePassword(current: "${PASSWORD}", password: "${PASSWORD} again")`),
  };

  test.each([
    ['added', 'is revoked'],
    ['redirected', 'expires'],
    ['given a secret', 'ends with the password'],
  ] as const)(
    '%s by a token that %s, stops with its queue until its owner resumes it',
    async (how, ending) => {
      const owner = await signedUp(server);
      const program = await newProgram(server, owner, { scopes: ['webhooks'] });
      const [hook, own] = [await SET_UP[how](owner, program), await receiver.hook(owner)];
      hook.keeper = owner;
      await hook.change({ events: ['battleFinished'] });
      hook.answerWith(500);
      await happen(hook);
      await attempted(hook, 1);

      await END[ending](owner, program);
      hook.answerWith(204);
      await hurry(hook);
      await happen(hook);
      expect((await hook.settled()).filter(({ status }) => status !== 'withdrawn')).toEqual([]);
      expect(hook.heard.splice(0)).toHaveLength(1);
      expect([await hook.read(), await own.read()]).toMatchObject([
        { pauseCause: 'tokenEnded', endsWithToken: true },
        { pauseCause: null, endsWithToken: false },
      ]);

      // As if it had been queued at the moment of the pause.
      await sql(
        `UPDATE webhook_delivery SET status = 'pending', due_at = now() WHERE webhook_id = $1`,
        hook.id,
      );
      expect(await hook.change({ paused: false })).toMatchObject({ paused: false, endsWithToken: false });
      await happen(hook);
      expect(await hook.news()).toHaveLength(1);
    },
  );

  test("stops when the token's owner stops organising, and says so before any event", async () => {
    const club = await newClub(server);
    const program = await newProgram(server, club.organiser, { scopes: ['webhooks', 'organise'] });
    await receiver.hook(program, { club: club.id });
    const demotion = `setMemberRole(club: "${club.id}", member: "${club.organiser.guestId}", role: member)`;
    await outcomeOf(club.owner, demotion);
    expect((await club.owner.get(`/clubs/${club.id}/webhooks`)).body.edges).toMatchObject([
      { node: { pauseCause: 'sponsorLeft' } },
    ]);
  });
});

test('Discord is reached at its versioned address, as a DiscordBot, and a forum channel is explained', async () => {
  const hook = await newHook({ format: 'discord' });
  await hook.change({ url: `${hook.url}/api/webhooks/1/sample` });
  hook.answerWith(400, {}, '{"message": "Sample refusal", "code": 220001}');
  expect((await hook.ping()).attempts[0]!.problem).toContain('?thread_id=');
  expect(hook.heard).toMatchObject([
    {
      url: expect.stringMatching(/\/api\/v10\/webhooks\/1\/sample\?wait=true$/),
      headers: { 'user-agent': expect.stringMatching(/^DiscordBot \(http:\S+, \d+\)/) },
    },
  ]);
});

describe('keeping webhooks', () => {
  test('the secret is shown once; after a rotation both sign, until the old one runs out', async () => {
    const hook = await newHook();
    const { id } = await hook.ping();
    expect(hook.heard[0]!.headers).toMatchObject({ 'webhook-id': id, 'content-type': 'application/json' });
    expect(hook.payloads).toEqual([
      { type: 'webhook.ping', timestamp: expect.stringMatching(/Z$/), data: { webhookId: hook.id } },
    ]);
    expect((await hook.keeper.get('/webhooks')).text).not.toContain('whsec_');

    const { secret } = (await hook.keeper.post(`/webhooks/${hook.id}/secret`)).body;
    expect(() => verified(hook.heard[0]!, secret)).toThrow('No matching signature');
    await hook.ping();
    expect(verified(hook.heard[1]!, secret)).toEqual(verified(hook.heard[1]!, hook.secret));
    await sql(`UPDATE webhook SET old_secret_until = now() - interval '1 second' WHERE id = $1`, hook.id);
    await hook.ping();
    expect(verified(hook.heard[2]!, secret).type).toBe('webhook.ping');
    expect(() => verified(hook.heard[2]!, hook.secret)).toThrow('No matching signature');
  });

  test.each([
    [{ url: 'receiver.test/hook' }, /url.*Expected an address such as/],
    [{ url: 'ftp://receiver.test/' }, /url.*Expected an address such as/],
    [{ url: 'http://sample:secret@receiver.test/' }, /url.*cannot hold a user name/],
    [{ url: 'http://receiver.test/'.padEnd(WEBHOOK_LIMITS.urlCharacters + 1, 'a') }, /url.*2000/],
    [{ events: [] }, /events/],
    [{ turnDelaySeconds: 3601 }, /turnDelaySeconds.*3600/],
  ])('bad input %#', async (input, message) => {
    await expect(newHook(input)).rejects.toThrow(message);
  });

  test('the limit on webhooks holds when they are added at once, and the list pages', async () => {
    const person = await newAccount(server);
    const tries = await Promise.allSettled(
      Array.from({ length: WEBHOOK_LIMITS.perOwner + 2 }, () => receiver.hook(person)),
    );
    const refusals = tries.flatMap((each) =>
      each.status === 'rejected' ? JSON.parse(each.reason.message).code : [],
    );
    expect(refusals).toEqual(['too-many-webhooks', 'too-many-webhooks']);
    const first = (await person.get('/webhooks?first=6')).body;
    const rest = (await person.get(`/webhooks?after=${first.pageInfo.endCursor}`)).body;
    expect([...first.edges, ...rest.edges].map(({ node }) => node.id).sort()).toEqual(
      tries.flatMap((each) => (each.status === 'fulfilled' ? each.value.id : [])).sort(),
    );
  });

  test("a club's token keeps its webhooks, and the audit trail tells of them without their addresses", async () => {
    const club = await newClub(server);
    const program = await newProgram(server, club.owner, { scopes: ['organise', 'webhooks'] }, club.id);
    await expect(receiver.hook(program, { club: club.id, events: ['yourTurn'] })).rejects.toThrow(
      'A club has no turn',
    );
    const hook = await receiver.hook(program, { club: club.id });
    expect((await hook.ping()).status).toBe('delivered');
    for (const paused of [true, true, false]) await hook.change({ paused });
    await program.post(`/webhooks/${hook.id}`, undefined, 'DELETE');
    const { edges } = (await club.owner.get(`/clubs/${club.id}/audit?first=4`)).body;
    expect(edges.map(({ node }: any) => node.summary)).toEqual(
      ['Deleted', 'Resumed', 'Paused', 'Added'].map((verb) => `${verb} the webhook "Sample".`),
    );
  });

  test('a paused webhook keeps what was waiting, and takes nothing new', async () => {
    const hook = await newHook();
    hook.answerWith(500);
    await happen(hook);
    await attempted(hook, 1);
    await hook.change({ paused: true });
    hook.answerWith(204);
    await Promise.all([hurry(hook), happen(hook)]);
    expect((await hook.keeper.post(`/webhooks/${hook.id}/ping`)).body.code).toBe('webhook-paused');
    await (await newHook()).ping();
    expect(hook.heard).toHaveLength(1);
    await hook.change({ paused: false });
    expect(await hook.settled()).toMatchObject([{ status: 'delivered' }]);
  });

  test('the log keeps its latest lines for a fortnight, and whatever is still to be tried', async () => {
    const [busy, quiet] = [await newHook(), await newHook()];
    const fill = (hook: TestHook, count: number, age: string, due: string | null) =>
      sql(
        `INSERT INTO webhook_delivery (webhook_id, facts, created_at, status, due_at)
         SELECT $1, '{"event": "ping"}', now() - $3::interval, $4, now() + $5::interval FROM generate_series(1, $2)`,
        ...[hook.id, count, age, due ? 'pending' : 'delivered', due],
      );
    await fill(busy, WEBHOOK_LIMITS.loggedDeliveries + 5, '1 day', null);
    await fill(busy, 1, '20 days', '1 hour');
    await fill(quiet, 2, '13 days', null);
    await fill(quiet, 3, '15 days', null);
    await new Outbox(server.database, new WebhookSettings(server.options)).prune();
    const countOf = async ({ id }: TestHook) =>
      (await sql('SELECT FROM webhook_delivery WHERE webhook_id = $1', id)).length;
    expect([await countOf(busy), await countOf(quiet)]).toEqual([WEBHOOK_LIMITS.loggedDeliveries + 1, 2]);
  });
});

describe('receivers that fail', () => {
  test('a delivery backs off under one id, is given up, pauses its webhook, and can be sent again', async () => {
    const hook = await newHook();
    hook.answerWith(500, {}, `Sample\u0000\n fault ${'x'.repeat(500)}`);
    await happen(hook);
    for (const [index, pause] of retriesMs.entries()) {
      const { nextAttemptAt, attempts } = await attempted(hook, index + 1);
      expect(nextAttemptAt! - attempts[index]!.at).toBeGreaterThanOrEqual(pause);
      expect(nextAttemptAt! - Date.now()).toBeLessThanOrEqual(pause * 1.1 + 1);
      await hurry(hook);
    }
    const [delivery] = await hook.settled();
    expect([delivery!.status, hook.heard.length, (await hook.read()).pauseCause]).toEqual([
      'failed',
      9,
      'failing',
    ]);
    expect(delivery!.attempts[0]).toMatchObject({ status: 500, answer: 'Sample fault '.padEnd(200, 'x') });

    hook.answerWith(200);
    await hook.change({ paused: false });
    await hook.keeper.post(`/webhook-deliveries/${delivery!.id}/resend`);
    expect(await hook.settled()).toMatchObject([{ status: 'delivered', nextAttemptAt: null }]);
    expect(new Set(hook.heard.map(({ headers, body }) => `${headers['webhook-id']} ${body}`)).size).toBe(1);
  });

  test.each([
    ['Retry-After', 429, { 'retry-after': '0.4' }, [0, 0, 1]],
    [
      "Discord's spent allowance",
      200,
      { 'x-ratelimit-remaining': '0', 'x-ratelimit-reset-after': '0.4' },
      [0, 1],
    ],
  ])('%s holds back all of that webhook, in order', async (_what, status, headers, order) => {
    const hook = await newHook({ format: 'discord' });
    const held = stall(hook);
    for (let time = 0; time < 2; time++) await happen(hook);
    await until(() => held[0]);
    hook.answerWith(200);
    const askedAt = Date.now();
    held[0]!.writeHead(status, headers).end();
    const log = await hook.settled();
    expect(hook.heard.map((each) => each.headers['webhook-id'])).toEqual(
      order.map((index) => log[index]!.id),
    );
    expect(hook.heard[1]!.at - askedAt).toBeGreaterThanOrEqual(400);
  });

  test.each([
    ['standard', 410, 'gone'],
    ['standard', 404, null],
    ['discord', 404, 'gone'],
  ])('in the %s format, status %d leaves the pause cause %s', async (format, status, pauseCause) => {
    const hook = await newHook({ format });
    hook.answerWith(status);
    expect([(await hook.ping()).status, (await hook.read()).pauseCause]).toEqual(['failed', pauseCause]);
  });

  test('a redirect is not followed', async () => {
    const [hook, elsewhere] = [await newHook(), await newHook()];
    hook.answerWith(307, {
      location: `http://${LOOPBACK}:${receiver.port}${new URL(elsewhere.url).pathname}`,
    });
    expect((await hook.ping()).attempts).toMatchObject([
      { status: 307, problem: expect.stringContaining('not followed') },
    ]);
    expect(elsewhere.heard).toEqual([]);
  });

  test.each<[string, (response: ServerResponse) => unknown, RegExp]>([
    ['hangs up', (response) => response.destroy(), /closed the connection/],
    ['speaks no HTTP', (response) => response.socket!.end('Sample nonsense'), /not HTTP/],
    [
      'sends huge headers',
      (response) => response.writeHead(200, { sample: 'x'.repeat(100_000) }).end(),
      /too large/,
    ],
    [
      'switches protocols',
      (response) => response.writeHead(101, { connection: 'upgrade', upgrade: 'sample' }).end(),
      /closed the connection/,
    ],
  ])('a receiver that %s fails with the reason', async (_what, answer, problem) => {
    const hook = await newHook();
    hook.answer = answer;
    expect((await hook.ping()).attempts).toMatchObject([
      { status: null, problem: expect.stringMatching(problem) },
    ]);
  });

  test('an answer without end is cut off, and its status counts', async () => {
    const hook = await newHook();
    let isCutOff = false;
    hook.answer = (response) =>
      response.on('close', () => (isCutOff = true)).write(Buffer.alloc(WEBHOOK_LIMITS.answerBytes));
    expect((await hook.ping()).status).toBe('delivered');
    expect(await until(() => isCutOff)).toBe(true);
  });

  test('slow receivers hold up neither another webhook nor the database', async () => {
    const slow = await Promise.all(Array.from({ length: 12 }, () => newHook()));
    const held = slow.map(stall);
    for (const { keeper, id } of slow) await keeper.post(`/webhooks/${id}/ping`);
    await until(() => held.every((responses) => responses.length > 0));
    const quick = await newHook();
    await happen(quick);
    expect(await quick.settled()).toMatchObject([{ status: 'delivered' }]);
    for (const response of held.flat()) response.end();
  });
});

describeOnPostgres('several processes', () => {
  test('two servers send each delivery once', async () => {
    const other = await new TestServer(server.options).start();
    const hooks = await Promise.all(Array.from({ length: 4 }, () => newHook()));
    await sql(
      `INSERT INTO webhook_delivery (webhook_id, facts)
       SELECT id, '{"event": "ping"}' FROM unnest($1::uuid[]) AS id, generate_series(1, 10)`,
      hooks.map(({ id }) => id),
    );
    const logs = await Promise.all(hooks.map((hook) => hook.settled()));
    await other.stop();
    expect(hooks.flatMap(({ heard }) => heard.map(({ headers }) => headers['webhook-id'])).sort()).toEqual(
      logs
        .flat()
        .map(({ id }) => id)
        .sort(),
    );
  });

  test('an order neither waits for a webhook that is being deleted, nor fails', async () => {
    const hook = await newHook();
    const { battle } = await hook.keeper.create({ blue: ME, red: ME });
    await server.database.manager.transaction(async (manager) => {
      await manager.query('DELETE FROM webhook WHERE id = $1', [hook.id]);
      expect((await hook.keeper.order(battle.id, 'Concede')).status).toBe(201);
    });
  });
});

test("a dead process's delivery is taken over when its lease runs out, and its late word changes nothing", async () => {
  const hook = await newHook();
  const held = stall(hook);
  await happen(hook);
  await until(() => held[0]);
  hook.answerWith(204);
  await sql('UPDATE webhook SET busy_until = now() WHERE id = $1', hook.id);
  await hook.settled();
  held[0]!.writeHead(410).end();
  await hook.ping();
  expect(await hook.log()).toMatchObject([
    { status: 'delivered', attempts: [{ status: 204 }] },
    { status: 'delivered' },
  ]);
});

describe('the destination', () => {
  test('is looked up once for each attempt, and that address is used under its own name', async () => {
    const hook = await newHook();
    dns.asked.length = 0;
    await hook.ping();
    expect([dns.asked, hook.heard[0]!.headers.host]).toEqual([
      [RECEIVER_NAME],
      `${RECEIVER_NAME}:${receiver.port}`,
    ]);
  });

  describe('after a restart without the allowance for loopback', () => {
    let interrupted: TestHook;
    let connections: number;
    beforeAll(async () => {
      await sql('DELETE FROM webhook');
      interrupted = await newHook();
      const held = stall(interrupted);
      await happen(interrupted);
      await until(() => held[0]);
      connections = receiver.connections;
      await server.restart({ webhookNetworks: [] });
    });
    afterEach(() => expect(receiver.connections).toBe(connections));
    const refused = { status: null, problem: expect.stringContaining('is not on the public internet') };

    test('is refused for the delivery that the stop cut short, which is tried again at once', async () => {
      expect((await attempted(interrupted, 1)).attempts).toMatchObject([refused]);
    });

    test.each([RECEIVER_NAME, LOOPBACK, '2130706433', '0x7f.1'])('cannot be saved as %s', async (host) => {
      const url = `http://${host}:${receiver.port}/0`;
      await expect(newHook({ url })).rejects.toThrow('private-destination');
      expect((await interrupted.change({ url })).code).toBe('private-destination');
    });

    test('is refused when its name comes to mean loopback only after it was saved', async () => {
      dns.knows = false;
      const hook = await newHook();
      expect((await hook.ping()).attempts).toMatchObject([
        { problem: `No address was found for ${RECEIVER_NAME}.` },
      ]);
      dns.knows = true;
      expect((await hook.ping()).attempts).toMatchObject([refused]);
    });
  });
});

test('a receiver that never answers runs out of time', async () => {
  await server.restart({ webhookNetworks: [LOOPBACK], webhookTimes: { pollMs: 20, answerMs: 200 } });
  const hook = await newHook();
  stall(hook);
  expect((await hook.ping()).attempts).toMatchObject([{ problem: 'No answer came within 0.2 seconds.' }]);
});

test('with webhooks turned off, none is added or tested, and no name is looked up', async () => {
  const hook = await newHook();
  await server.restart({ webhooks: false });
  dns.asked.length = 0;
  await expect(newHook()).rejects.toThrow('webhooks-off');
  expect((await hook.keeper.post(`/webhooks/${hook.id}/ping`)).body.code).toBe('webhooks-off');
  expect(dns.asked).toEqual([]);
});
