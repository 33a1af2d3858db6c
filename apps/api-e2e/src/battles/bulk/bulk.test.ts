import { armourBattles } from '@sandtable/armour-battles';
import { writeBattleFile } from '@sandtable/battle';
import { reviewOf } from '@sandtable/review';
import { BattleFiles } from '@sandtable/server-battles';
import { ME, type Client } from '@sandtable/test-kit';
import { serverForSuite } from '@sandtable/test-kit/jest';
import { DUEL, newClub, type TestClub } from '@sandtable/test-kit/server';
import { parse } from 'csv-parse/sync';
import { readFileSync } from 'node:fs';
import { text as textOf } from 'node:stream/consumers';
import { newProgram, revoke } from '../../identity/tokens/testing/tokens';

const server = serverForSuite({ rulesets: [DUEL, armourBattles] });
const { entries } = JSON.parse(
  readFileSync('libs/domain/armour-battles/fixtures/meeting-engagement.json', 'utf8'),
);

let club: TestClub;
beforeEach(async () => void (club = await newClub(server)));
afterEach(() => jest.restoreAllMocks());

async function duel(visibility: string, isClosed = true): Promise<any> {
  const { battle } = await club.owner.create({ blue: ME, red: ME, club: club.id, visibility });
  if (isClosed) await club.owner.order(battle.id, 'Concede');
  return (await club.owner.rest(`/battles/${battle.id}`)).body;
}

async function imported(players = {}): Promise<string> {
  const { id } = (await club.owner.rest('/imports', writeBattleFile(entries, { players }))).body.battle;
  await club.owner.post(`/battles/${id}/sharing`, { visibility: 'club', club: club.id }, 'PUT');
  return id;
}

const download = async (client: Client, path: string): Promise<string> =>
  textOf(await client.open(`/api/v1/clubs/${club.id}/${path}`));
const filesOf = async (client: Client, query = ''): Promise<any[]> =>
  (await download(client, `battle-files?${query}`)).match(/.*\n/g)?.map((line) => JSON.parse(line)) ?? [];
const hashesOf = async (client: Client, query?: string) =>
  (await filesOf(client, query)).map((file) => file.entries.at(-1).hash);

test('lists are filtered by phase, game and time, in both protocols', async () => {
  const [closed, live, old] = [await duel('club'), await duel('club', false), await duel('club', false)];
  const since = Date.now() + 1;
  await new Promise((resolve) => setTimeout(resolve, 5));
  await club.owner.order(live.id, 'Aim');
  const file = await imported();

  for (const [filter, ids] of [
    [{ phase: 'playing' }, [old.id, live.id]],
    [{ phase: 'closed', ruleset: 'duel' }, [closed.id]],
    [{ since }, [file, live.id]],
  ] as const) {
    const query = new URLSearchParams(filter as object as Record<string, string>);
    const mine = await club.owner.ask(
      `query ($phase: BattlePhase, $ruleset: String, $since: Float) {
        myBattles(phase: $phase, ruleset: $ruleset, since: $since) { edges { node { id } } } }`,
      filter,
    );
    const ofClub = (await club.member.rest(`/clubs/${club.id}/battles?${query}`)).body;
    for (const { edges } of [mine, ofClub]) expect(edges.map(({ node }: any) => node.id)).toEqual(ids);
  }
  expect(await hashesOf(club.member, `since=${since}`)).toEqual([entries.at(-1).hash]);
});

test.each(['since=yesterday', 'since=-1', 'since=99999999999999999999', 'ruleset=chess'])(
  '%s is refused, and the field is named',
  async (query) => {
    const { status, body } = await club.member.get(`/clubs/${club.id}/battle-files?${query}`);
    expect([status, body.detail]).toEqual([400, expect.stringContaining(query.split('=')[0]!)]);
  },
);

test('each line is the file of a closed battle that the caller may see', async () => {
  const [open, forClub, secret] = [await duel('public'), await duel('club'), await duel('private')];
  await duel('public', false);
  const reader = await newProgram(server, club.owner, {}, club.id);
  const organiser = await newProgram(server, club.owner, { scopes: ['organise'] }, club.id);

  expect(await hashesOf(server.client())).toEqual([open.finalHash]);
  expect(await hashesOf(reader)).toEqual([forClub.finalHash, open.finalHash]);
  const files = await filesOf(organiser);
  expect(files).toHaveLength(3);
  expect(files[0]).toEqual((await club.owner.get(`/battles/${secret.id}/file`)).body);
});

test('battle files are compressed for a client that asks', async () => {
  const { finalHash } = await duel('public');
  const response = await fetch(`${server.url}/api/v1/clubs/${club.id}/battle-files`);
  expect(response.headers.get('content-encoding')).toBe('gzip');
  expect(await response.text()).toContain(finalHash);
});

test('an export goes on past its first page', async () => {
  const battles = [];
  for (let count = 0; count < 52; count++) battles.unshift(await duel('club'));
  const hashes = await hashesOf(club.member);
  expect(hashes.toSorted()).toEqual(battles.map(({ finalHash }) => finalHash).toSorted());
});

test('an export is made only as fast as it is read', async () => {
  for (let count = 0; count < 8; count++) await duel('club');
  const file = { name: '', text: 'x'.repeat(2 ** 23), photosLeftOut: 0 };
  const written = jest.spyOn(BattleFiles.prototype, 'export').mockResolvedValue(file);
  const response = await club.member.open(`/api/v1/clubs/${club.id}/battle-files`);
  for (let count = 0; count < 10; count++) await club.member.rest('/battles');
  expect(written.mock.calls.length).toBeLessThan(4);
  expect((await textOf(response)).length).toBe(8 * (file.text.length + 1));
});

/** Does something once the first file has been written. */
function afterFirstFile(action: () => Promise<unknown>): jest.SpyInstance {
  const write = BattleFiles.prototype.export;
  return jest.spyOn(BattleFiles.prototype, 'export').mockImplementationOnce(async function (
    this: BattleFiles,
    ...given
  ) {
    const file = await write.apply(this, given);
    await action();
    return file;
  });
}

test('a battle that is made private during an export is left out', async () => {
  const [first, second] = [await duel('club'), await duel('club')];
  afterFirstFile(() => club.owner.post(`/battles/${first.id}/sharing`, { visibility: 'private' }, 'PUT'));
  expect(await hashesOf(club.member)).toEqual([second.finalHash]);
});

test.each(['identity', 'gzip'])(
  'revoking the token breaks off an export in %s, so that it cannot pass for whole',
  async (encoding) => {
    await Promise.all([duel('club'), duel('club')]);
    const program = await newProgram(server, club.member);
    const written = afterFirstFile(() => revoke(club.member, program.tokenId));
    const opening = program.open(`/api/v1/clubs/${club.id}/battle-files`, {
      headers: { 'accept-encoding': encoding },
    });
    await expect(opening.then(textOf)).rejects.toThrow(/aborted|hang up|ECONNRESET/);
    expect(written).toHaveBeenCalledTimes(1);
  },
);

test('the tables have a row for each attack and each loss, and a formula stays text', async () => {
  const id = await imported({ blue: '=1+1', red: '@SUM(A1),"x"' });
  const { attacks, losses } = reviewOf(armourBattles, entries);
  const table = async (name: string): Promise<any[]> =>
    parse(await download(club.member, name), { columns: true, bom: true });

  const shots = await table('shots');
  expect(shots.map((row) => [row.Battle, +row.Entry, row['Attacker id'], +row.Dice, +row.Hits])).toEqual(
    attacks.map(({ seq, by, shots, hits }) => [id, seq, by, shots, hits]),
  );
  expect(+shots[0]['From x']).toBe(attacks[0]!.from!.x / 100);
  expect(new Set(shots.map((row) => row.Player))).toEqual(new Set(["'=1+1", `'@SUM(A1),"x"`]));
  expect(losses.length).toBeGreaterThan(0);
  expect((await table('losses')).map((row) => [row['Model id'], row.Cause])).toEqual(
    losses.map(({ piece, cause }) => [piece, cause]),
  );
});
