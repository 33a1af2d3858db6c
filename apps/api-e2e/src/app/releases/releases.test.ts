// Every later version must pass this as it stands. If it fails, mend the code or add a migration: never remake a fixture.
import { restore } from '@sandtable/api/backups';
import { load, onEmbedded, onServer, readBackup, RULESETS, type Work } from '@sandtable/api/testing';
import { readBattleFile, verify } from '@sandtable/battle';
import { postgresDirectoryIn } from '@sandtable/server-platform';
import { ME, until, type Client } from '@sandtable/test-kit';
import { serverForSuite } from '@sandtable/test-kit/jest';
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { pagesOf } from '../../competitions/spreadsheets/club-file/testing/full-club';
import { upload } from '../../competitions/spreadsheets/testing/sheets';
import { mutate as mutateCompetition } from '../../competitions/testing/event';
import {
  answerTo,
  BACKUP,
  digestOf,
  EXPECTED,
  logIn,
  newSession,
  succeeded,
  type Expected,
} from './testing/fixture';
import { Table } from './testing/playing';

jest.setTimeout(120_000);
const FIXTURES = join(__dirname, '../../../fixtures');

function verifiedEntries(battleFile: string) {
  const read = readBattleFile(battleFile);
  if (!read.ok) throw new Error(JSON.stringify(read.problems));
  const { ok, message } = verify(RULESETS, read.value.entries) as { ok: boolean; message?: string };
  expect({ ok, message }).toEqual({ ok: true });
  return read.value.entries;
}

describe.each(readdirSync(FIXTURES))('the fixture of release %s', (release) => {
  const textOf = (file: string) => readFileSync(join(FIXTURES, release, file), 'utf8');
  const expected: Expected = JSON.parse(textOf(EXPECTED));
  const server = serverForSuite({ rulesets: RULESETS });
  const { club, recoveryCode } = expected;
  const people: Record<string, Client> = {};

  const backup = join(FIXTURES, release, BACKUP);

  async function startAfter(filling: () => Promise<unknown>) {
    await server.stop();
    await filling();
    await server.start();
    for (const [name, login] of Object.entries(expected.people)) people[name] = await logIn(server, login);
  }

  // First as a database that is upgraded, since a restore adds an entry to each live battle.
  beforeAll(() => {
    const { databaseUrl, dataDir } = server.options;
    const fill: Work<unknown> = (database) =>
      database.transaction((manager) => readBackup(backup, (contents) => load(manager, contents, {})));
    return startAfter(() =>
      databaseUrl ? onServer(databaseUrl, fill) : onEmbedded(postgresDirectoryIn(dataDir), fill),
    );
  });

  test('its people log in, and get the answers and the files that they got then', async () => {
    for (const { answer, ...request } of expected.answers)
      expect({ request, answer: await answerTo(people[request.as]!, request) }).toMatchObject({
        request,
        answer,
      });
    for (const { as, path, sha256 } of expected.downloads)
      expect(await digestOf(server, expected.people[as]!, path)).toBe(sha256);
  });

  test('its competition keeps its tie-breaks through an edit that does not name them', async () => {
    const { id, organiser } = expected.competition;
    const read = () => succeeded(people[organiser]!.get(`/competitions/${id}`));
    const { plan, standings } = await read();
    const {
      rated,
      timeZone,
      settings: { unplayedRounds, ...settings },
      scenarios,
      ...rest
    } = plan;
    const input = {
      ...rest,
      settings,
      venue: 'Another Hall',
      scenarios: scenarios.map(({ scenario, savedScenario }: any) => ({ scenario, savedScenario })),
    };
    await mutateCompetition(people[organiser]!, 'updateCompetition', { competition: id, input });
    expect(await read()).toMatchObject({
      standings,
      plan: {
        venue: 'Another Hall',
        rated: true,
        settings: { unplayedRounds: release === '0.1.0' ? 'ignored' : 'fide' },
      },
    });
  });

  test.each(expected.battles.filter(({ file }) => file))(
    '$about: its file verifies, matches the stored log, and can be imported',
    async ({ id, file, players }) => {
      const [text, player] = [textOf(file!), people[players.blue]!];
      expect(await server.storedEntries(id)).toEqual(verifiedEntries(text));
      const { battle } = await succeeded(player.send('POST', '/api/v1/imports', text));
      expect(await player.state(battle.id)).toEqual(await player.state(id));
    },
  );

  if (club)
    test('its club file makes the same club', async () => {
      const owner = people['organiser']!;
      const copy = await succeeded(
        upload(owner, '/club-imports', readFileSync(join(FIXTURES, release, club.file))),
      );
      expect(await pagesOf(owner, copy.id)).toEqual(await pagesOf(owner, club.id));
    });

  test('a restore of its backup gives each live battle fresh dice', async () => {
    await startAfter(() => restore(backup, { ...server.options, force: true }));
    for (const { id, file } of expected.battles)
      expect((await server.storedEntries(id)).at(-1)!.order.type).toBe(file ? 'Close' : 'Restore');
  });

  test.each(expected.battles.filter(({ file }) => !file))(
    '$about: it is played on, and then verifies from its first entry',
    async ({ id, players }) => {
      const [blue, red] = [people[players.blue]!, people[players.red]!];
      const table = new Table(id, { blue, red });
      const { seq } = await blue.state(id);
      const state = await table.play((_, orders) => orders >= 6);
      expect(state.seq).toBeGreaterThan(seq);
      if (state.phase === 'playing') await table.concede('red');
      else await table.play();
      verifiedEntries((await blue.get(`/battles/${id}/file`)).text);
    },
  );

  test("its competition takes that battle's result, and goes on to the next round", async () => {
    const { id, organiser } = expected.competition;
    const client = people[organiser]!;
    const read = () => succeeded(client.get(`/competitions/${id}`));
    const { currentRound, rounds } = await until(async () => {
      const competition = await read();
      return competition.rounds.at(-1).games.some(({ source }: any) => source === 'battle') && competition;
    });
    const ruling = { reason: 'Sample ruling', result: { outcome: 'firstWon' } };
    for (const game of rounds.at(-1).games.filter(({ result }: any) => !result))
      await succeeded(client.post(`/competitions/${id}/games/${game.id}/result`, ruling, 'PUT'));
    for (const step of ['pairRound', 'publishRound'])
      await client.mutate(`${step}(competition: "${id}", round: ${currentRound + 1})`);
    expect((await read()).currentRound).toBe(currentRound + 1);
  });

  test('its scenario and table files start a battle', async () => {
    const [scenarioText, pack] = [textOf(expected.scenario.file), textOf(expected.scenario.pack)];
    const guest = await server.guest();
    const { battle } = await guest.create({ scenario: undefined, scenarioText, pack, blue: ME, red: ME });
    expect(battle).toMatchObject({ phase: 'playing', scenario: { name: 'Sample Ambush' } });
  });

  if (recoveryCode)
    test('a recovery code opens its account', async () => {
      const { username, password } = expected.people['member']!.account!;
      const browser = await newSession(server);
      await browser.mutate(
        `recoverAccount(username: "${username}", code: "${recoveryCode}", password: "${password}")`,
      );
      expect(await succeeded(browser.get('/me/account'))).toMatchObject({ username });
    });
});
