import { backUp, restore } from '@sandtable/api/backups';
import { backupFolderOf, endingsFileIn, readEndings, stillNeeded } from '@sandtable/api/testing';
import { captureLog } from '@sandtable/server-platform/testing';
import { freshDatabase, INVITED, ME, until } from '@sandtable/test-kit';
import { describeOnPostgres, serverForSuite, temporaryDirectory } from '@sandtable/test-kit/jest';
import { newAccount, newClub, TestServer } from '@sandtable/test-kit/server';
import { appendFileSync, copyFileSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { linkFrom, newBrowser, PASSWORD, signedUp, signIn } from '../../../identity/accounts/testing/browser';
import { TestEvent, WITH_BATTLES } from '../../../competitions/testing/event';

jest.setTimeout(120_000);
const NEW_PASSWORD = 'another sample pass phrase';

test('the newest ending of a kind is kept for good, but for that of a one-time link which has expired', () => {
  const ago = (days: number, table_name: string, id: number) => ({
    ...{ table_name, key: { id }, kind: 'deleted', new_values: null },
    at: (Date.now() - days * 86_400_000) * 1000,
  });
  const kept = [ago(900, 'credential', 1), ago(29, 'one_time_link', 1)];
  expect(stillNeeded([...kept, ago(901, 'credential', 1), ago(31, 'one_time_link', 2)])).toEqual(kept);
});

describeOnPostgres('access that has ended since a backup', () => {
  const server = serverForSuite({ backupSeconds: 900 });
  const folder = temporaryDirectory();
  const backup = join(folder, 'backup');
  const made: { drop(): Promise<unknown> }[] = [];
  afterAll(async () => {
    await server.stop();
    await Promise.all(made.map(({ drop }) => drop()));
  });
  const query = (sql: string, values?: unknown[]) => server.database.manager.query(sql, values);
  const signsIn = async (username: string, password = PASSWORD) =>
    (await signIn(await newBrowser(server), username, { password })).__typename === 'Account';

  let accessNow: () => Promise<Record<string, boolean>>;
  let keptBattle: () => Promise<number>;
  let sessionNow: () => Promise<unknown>;
  let endingsFile: string;
  const all = (value: boolean, access: object) =>
    Object.fromEntries(Object.keys(access).map((way) => [way, value]));

  async function restoreInto(place: object, options = {}) {
    await server.stop();
    const { endings } = await restore(backup, { ...server.options, ...place, force: true, ...options });
    await server.start(place);
    return endings;
  }

  async function newDatabase() {
    const database = await freshDatabase();
    made.push(database);
    return database.url;
  }

  beforeAll(async () => {
    const [club, person, leaver] = [await newClub(server), await signedUp(server), await signedUp(server)];
    const event = await TestEvent.open(server, club, 'AB', WITH_BATTLES);
    const { token, id: tokenId } = await club.owner
      .ask(
        `mutation { createToken(input: { name: "Sample", scopes: [read] }) { ... on CreatedToken { token details { id } } } }`,
      )
      .then((made) => ({ token: made.token, id: made.details.id }));
    const link = await linkFrom(club.owner, `inviteToClub(club: "${club.id}")`);
    const guest = await server.guest();
    const { battle, invitations } = await guest.create({ blue: ME, red: INVITED });
    const spectating = `/battles/${battle.id}?key=${battle.spectatorLink.path.split('key=')[1]}`;
    const keys = `SELECT hall_key, secret, array_agg(key ORDER BY entrant.id) AS keys
      FROM competition JOIN entrant ON competition_id = competition.id GROUP BY 1, 2`;
    const [keysThen] = await query(keys);
    await backUp(backup, server.options);

    const [{ id: entrant }] = await query('SELECT id FROM entrant');
    for (const [client, mutation] of [
      [club.owner, `revokeToken(id: "${tokenId}")`],
      [club.owner, `removeMember(club: "${club.id}", member: "${club.member.guestId}")`],
      [club.owner, `renewHallLink(competition: "${event.id}")`],
      [club.owner, `renewEntrantLink(competition: "${event.id}", entrant: "${entrant}")`],
      [await newAccount(server), `useLink(token: "${link}")`],
      [person, `changePassword(current: "${PASSWORD}", password: "${NEW_PASSWORD}")`],
      [leaver, `eraseMe(password: "${PASSWORD}")`],
      [guest, `renewSpectatorLink(battle: "${battle.id}")`],
    ] as const)
      await client.ask(`mutation { ${mutation} { __typename } }`);
    await guest.post(`/battles/${battle.id}/seats/red/invitation`);
    await query(`INSERT INTO ending VALUES ('of_a_later_version', '{"id": 1}', 'deleted')`);

    accessNow = async () => ({
      token: (await server.client(token).get('/battles')).status === 200,
      password: await signsIn(person.username),
      newPasswordLost: !(await signsIn(person.username, NEW_PASSWORD)),
      member: (await query('SELECT FROM membership WHERE guest_id = $1', [club.member.guestId])).length > 0,
      place: (await query('SELECT FROM player WHERE guest_id = $1', [club.member.guestId])).length > 0,
      hallKey: (await query(keys))[0].hall_key === keysThen.hall_key,
      entrantKey: String((await query(keys))[0].keys) === String(keysThen.keys),
      erased: (await query('SELECT FROM guest WHERE id = $1', [leaver.guestId])).length > 0,
      spectator: (await server.client().get(spectating)).status === 200,
      invitation: (await server.client().get(`/invitations/${invitations[0].token}`)).status === 200,
      link:
        (await server.client().ask(`{ linkOffer(token: "${link}") { __typename } }`)).__typename ===
        'LinkOffer',
    });
    keptBattle = async () => (await guest.get(`/battles/${battle.id}`)).status;
    sessionNow = () => club.owner.get('/battles').then(({ status }) => status);
    endingsFile = endingsFileIn(backupFolderOf(server.options), server.database.installation);
    await until(async () =>
      (await readEndings(endingsFile))?.some(({ table_name }) => table_name === 'of_a_later_version'),
    );
  });

  test('stays ended when the database that is replaced can be read, and a guest keeps their battle', async () => {
    expect(await restoreInto({ dataDir: join(folder, 'elsewhere') })).toMatchObject({
      fromDatabase: true,
      files: [],
    });
    const access = await accessNow();
    expect(access).toEqual(all(false, access));
    expect([await keptBattle(), await sessionNow()]).toEqual([200, 401]);
  });

  test('comes back, but for sessions and one-time links, where nothing records it', async () => {
    const endings = await restoreInto({ databaseUrl: await newDatabase() });
    expect(endings).toMatchObject({ fromDatabase: false, files: [], count: 0 });
    const access = await accessNow();
    expect(access).toEqual({ ...all(true, access), link: false });
  });

  test('stays ended when only the file is left, even with a torn line', async () => {
    const copy = endingsFileIn(folder, server.database.installation);
    copyFileSync(endingsFile, copy);
    appendFileSync(copy, '\n{"table_name":"cred');
    expect(await restoreInto({ databaseUrl: await newDatabase() })).toMatchObject({
      fromDatabase: false,
      files: [copy],
    });
    const access = await accessNow();
    expect(access).toEqual(all(false, access));
  });

  test('comes back when that is asked for, and at the next restore too', async () => {
    await restoreInto({}, { undoEndings: true });
    await restoreInto({});
    const access = await accessNow();
    expect(access).toEqual(all(true, access));
  });

  test('a club that was deleted comes back with its members, and one whose owner has left goes to an administrator', async () => {
    const [deleted, left, administrator] = [
      await newClub(server),
      await newClub(server),
      await newAccount(server, 'Sample', true),
    ];
    await backUp(backup, server.options);
    await query('DELETE FROM club WHERE id = $1', [deleted.id]);
    await query('DELETE FROM membership WHERE guest_id = $1', [left.owner.guestId]);
    expect((await restoreInto({})).clubsWithoutOwner).toHaveLength(1);
    const owners = `SELECT guest_id AS id FROM membership WHERE club_id = $1 AND role = 'owner'`;
    expect(await query(owners, [deleted.id])).toEqual([{ id: deleted.owner.guestId }]);
    expect(await query(owners, [left.id])).toEqual([{ id: administrator.guestId }]);
  });

  test('an erased person leaves no secret in the table or the file, nor does an older backup put one back', async () => {
    const person = await signedUp(server);
    await query(
      `WITH recovery AS (UPDATE guest SET recovery_hash = 'first' WHERE id = $1)
       INSERT INTO webhook (id, guest_id, created_at, name, url, format, events, turn_delay_seconds, secret)
       SELECT gen_random_uuid(), $1, now(), name, '', 'json', '{}', 0, '' FROM unnest('{kept,deleted}'::text[]) AS name`,
      [person.guestId],
    );
    await query(`UPDATE webhook SET secret = 'private-' || name;
      UPDATE guest SET recovery_hash = 'private-link' WHERE recovery_hash = 'first'`);
    await person.ask(
      `mutation { changePassword(current: "${PASSWORD}", password: "${NEW_PASSWORD}") { __typename } }`,
    );
    const [{ hash }] = await query('SELECT password_hash AS hash FROM account WHERE guest_id = $1', [
      person.guestId,
    ]);
    const secretsIn = (text: string) =>
      [hash, 'private-kept', 'private-deleted', 'private-link'].filter((each) => text.includes(each));
    const file = endingsFileIn(backupFolderOf(server.options), server.database.installation);
    await until(() => secretsIn(readFileSync(file, 'utf8')).length === 4);
    await backUp(backup, server.options);

    await query(`DELETE FROM webhook WHERE name = 'deleted'`);
    await person.ask(`mutation { eraseMe(password: "${NEW_PASSWORD}") { __typename } }`);
    const left = async () => secretsIn(JSON.stringify(await query('TABLE ending')));
    expect(await left()).toEqual([]);
    await restoreInto({});
    expect([await left(), secretsIn(readFileSync(file, 'utf8'))]).toEqual([[], []]);
  });

  test('a server on Postgres starts with a data directory that cannot be written, but not with such a BACKUP_DIR', async () => {
    const blocked = join(backup, 'below-a-file');
    const log = captureLog();
    const other = await new TestServer({ ...server.options, dataDir: blocked }).start();
    expect(
      (await (await other.guest()).post('/battles', { scenario: 'dawn', blue: ME, red: ME })).status,
    ).toBe(201);
    await other.stop();
    expect(log.stop()).toContain('No automatic backups can be taken');
    await expect(new TestServer({ ...server.options, backupDir: blocked }).start()).rejects.toThrow(
      'Cannot write in BACKUP_DIR',
    );
  });
});
