import { replay, verify, viewOf } from '@sandtable/battle';
import { EntryStore } from '@sandtable/server-battles';
import { BOT, ENDLESS, ME, numbers, shoot, until } from '@sandtable/test-kit';
import { describeOnPostgres, serverForSuite } from '@sandtable/test-kit/jest';
import { DUEL } from '@sandtable/test-kit/server';

function storeSuite(embedded: boolean): void {
  const server = serverForSuite({ embedded });

  test('health names the database', async () => {
    const { body } = await server.client().send('GET', '/api/health');
    expect(body).toEqual({ status: 'ok', database: embedded ? 'embedded' : 'server' });
  });

  test('of 20 orders racing for one sequence number, one is stored', async () => {
    const { id, blue } = await server.battle();
    const replies = await Promise.all(numbers(1, 20).map(() => blue.order(id, 'Aim', { expectedSeq: 3 })));
    expect(replies.map(({ status }) => status).sort()).toEqual([201, ...Array(19).fill(409)]);
    expect(replies.find(({ status }) => status === 409)!.body).toMatchObject({ code: 'stale-order', seq: 4 });
    expect((await blue.state(id)).seq).toBe(4);
  });

  test('a retry gets the first answer, whether it would now be legal, stale or refused', async () => {
    const { id, blue, red } = await server.battle({ options: ENDLESS });
    const aim = () => blue.order(id, 'Aim', { idempotencyKey: 'aim' });
    const fire = () => blue.order(id, 'Shoot', { idempotencyKey: 'fire', expectedSeq: 4 });
    const concede = () => red.order(id, 'Concede', { idempotencyKey: 'aim' });

    const aims = await Promise.all(numbers(1, 10).map(aim));
    expect(new Set(aims.map(({ status, text }) => status + text)).size).toBe(1);
    const first = [aims[0]!, await fire(), await concede()];
    expect(first.map(({ body }) => [body.entry.seq, body.state.seq])).toEqual([
      [4, 4],
      [5, 5],
      [6, 7],
    ]);

    expect(await server.storedEntries(id)).toHaveLength(7);
    await server.restart();
    const again = [await aim(), await fire(), await concede()];
    expect(again.map(({ text }) => text)).toEqual(first.map(({ text }) => text));
  });

  test('a key cannot be used for a different order', async () => {
    const { id, blue } = await server.battle();
    await blue.order(id, 'Aim', { idempotencyKey: 'same' });
    expect((await blue.order(id, 'Shoot', { idempotencyKey: 'same' })).body.code).toBe('key-reused');
    expect((await blue.state(id)).seq).toBe(4);
  });

  test('on a shared screen, a retry that names no seat is not taken for the other side', async () => {
    const guest = await server.guest();
    const { id } = (await guest.create({ blue: ME, red: ME, options: ENDLESS })).battle;
    const first = await guest.order(id, 'Shoot', { idempotencyKey: 'once' });
    expect((await guest.order(id, 'Shoot', { idempotencyKey: 'once' })).text).toBe(first.text);
    expect((await guest.state(id)).seq).toBe(4);
  });

  test('the log cannot be updated, deleted or truncated, and holds one entry to a number', async () => {
    const { id } = await server.battle();
    const { database } = server;
    for (const sql of [
      `UPDATE entry SET hash = ''`,
      'DELETE FROM entry',
      'TRUNCATE entry',
      'TRUNCATE battle CASCADE',
    ]) {
      await expect(database.manager.query(sql)).rejects.toThrow(/The log is immutable/);
    }
    const store = new EntryStore(database);
    const entries = await store.between(id, 0, 9);
    expect(entries).toHaveLength(3);
    const overlapping = [{ ...entries[2]!, seq: 4 }, entries[2]!];
    await expect(store.append(id, { entries: overlapping })).rejects.toThrow(/entry_once/);
    expect(await store.latestSeq(id)).toBe(3);
  });

  test('appends that come together share a commit, and one that conflicts fails alone', async () => {
    const ids = (await Promise.all(numbers(1, 3).map(() => server.battle()))).map(({ id }) => id);
    const store = new EntryStore(server.database);
    const [entry] = await store.between(ids[0]!, 2, 3);
    const append = (seqs: number[]) =>
      Promise.allSettled(
        ids.map((id, index) => store.append(id, { entries: [{ ...entry!, seq: seqs[index]! }] })),
      );

    await append([4, 4, 4]);
    const commits = await server.database.manager.query(
      'SELECT count(*)::int AS entries FROM entry WHERE battle_id = ANY($1) AND seq = 4 GROUP BY xmin::text',
      [ids],
    );
    expect(commits).toEqual([{ entries: 3 }]);
    expect(await append([5, 4, 5])).toMatchObject([
      { status: 'fulfilled' },
      { status: 'rejected', reason: { constraint: 'entry_once' } },
      { status: 'fulfilled' },
    ]);
    expect(await Promise.all(ids.map((id) => store.latestSeq(id)))).toEqual([5, 4, 5]);
  });

  test('snapshot and tail equal a full replay, across take-backs, and whatever becomes of the snapshots', async () => {
    const guest = await server.guest();
    const { id } = (await guest.create({ blue: ME, red: ME, options: ENDLESS })).battle;
    for (const toSeq of [41, 151]) {
      await shoot(guest, id, 102);
      await guest.order(id, { type: 'TakeBack', toSeq }, { seat: 'blue' });
      expect((await guest.order(id, { type: 'AnswerTakeBack', accept: true }, { seat: 'red' })).status).toBe(
        201,
      );
    }
    await shoot(guest, id, 3);

    const snapshots = await server.database.manager.query(
      'SELECT seq FROM snapshot WHERE battle_id = $1 ORDER BY seq',
      [id],
    );
    expect(snapshots).toEqual([{ seq: 100 }, { seq: 200 }]);
    const entries = await server.storedEntries(id);
    const expectFullReplays = async () => {
      for (const seq of [214, 1, 211, 200, 107, 106, 100, 99]) {
        expect(await guest.state(id, `viewer=blue&at=${seq}`)).toEqual(
          viewOf(DUEL, replay(DUEL, entries.slice(0, seq)), 'blue'),
        );
      }
    };
    await server.restart();
    await expectFullReplays();

    await server.database.manager.query(`UPDATE snapshot SET battle = '{}'`);
    await server.restart({ rulesets: [{ ...DUEL, foldVersion: 2 }] });
    await expectFullReplays();
  });

  test('bots and clocks carry on after a restart', async () => {
    const guest = await server.guest();
    const bots = (
      await guest.create({ blue: BOT, red: BOT, pace: 150, options: [{ name: 'hitsToWin', value: '2' }] })
    ).battle.id;
    const timed = (await guest.create({ blue: ME, red: ME, clock: { seconds: 1, increment: 0 } })).battle.id;
    await server.restart();

    await until(async () => (await guest.state(bots)).phase === 'closed');
    const { result } = await until(() => guest.state(timed).then((state) => state.result && state));
    expect(result).toMatchObject({ winner: 'red', reason: 'Blue ran out of time.' });
    const file = (await guest.get(`/battles/${bots}/file`)).body;
    expect(verify([DUEL], file.entries)).toMatchObject({ ok: true, decisionsChecked: true });
  });
}

describe('the store on embedded PGlite', () => storeSuite(true));
describeOnPostgres('the store on a Postgres server', () => storeSuite(false));
