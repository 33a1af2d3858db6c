import { MB } from '@sandtable/server-platform';
import { serverForSuite } from '@sandtable/test-kit/jest';
import { newAccount, type Person, type TestServer } from '@sandtable/test-kit/server';
import { randomUUID } from 'node:crypto';
import { linkFrom, outcomeOf } from '../../../identity/accounts/testing/browser';
import { samplePdf } from '../../army-lists/testing/lists';
import { matchesIn } from '../../teams/testing/teams';
import { mutate } from '../../testing/event';
import { upload } from '../testing/sheets';
import { exportedFrom, partsOf, withEdit } from './testing/editing';
import { fullClub, pagesOf, UUID, type FullClub } from './testing/full-club';

jest.setTimeout(60_000);
const rates = { imports: { points: 1000, duration: 1 } };
const home = serverForSuite({ rates });
const away = serverForSuite({ rates, clubQuotaMb: 2 });

let full: FullClub;
let zip: Buffer;
let owner: Person;
let moved: string;

beforeAll(async () => {
  full = await fullClub(home);
  // What an outsider's entry from another machine leaves.
  await home.database.manager.query(
    `UPDATE entrant SET entered_from = 'origin'; UPDATE waiting_entry SET entered_from = 'origin', rating = 1500`,
  );
  zip = await exportedFrom(full.club);
  owner = await newAccount(away, 'Sample Owner');
  const { body } = await upload(owner, '/club-imports', zip);
  expect(body).toMatchObject({ competitions: 4 });
  moved = body.id;
}, 60_000);

test('a club that uses everything shows the same on another server, but for its ids', async () => {
  const before = await pagesOf(full.club.owner, full.club.id);
  expect(before.ranking.lines).toHaveLength(4);
  expect(await pagesOf(owner, moved)).toEqual(before);
});

/** Tables and columns that a club file leaves out, or makes anew. */
const NOT_FILED = `membership join_request one_time_link credential keyed_seat webhook audit_entry battle
  challenge friendly.stands_at
  club.created_at player.guest_id player.former_guest_id player.created_at
  competition.version competition.secret competition.hall_key competition.widget_key competition.plain_key_holders
  competition.claims_open entrant.key entrant.key_taken entrant.hall_claim entrant.entered_from
  competition_round.timer_ends_at competition_round.timer_left_ms game.time_called
  waiting_entry.guest_id waiting_entry.player_id waiting_entry.entered_from season_ranking.rules`.split(
  /\s+/,
);
/** In the file, and empty in this club. */
const UNUSED = `competition_scenario entrant.tie_rank competition_round.scenario
  competition_round.deadline game.claim game.claimed_by game.claimed_at game.dispute_note game.battle_id
  team.tie_rank team.place team_match.result friendly.battle_id`.split(/\s+/);

const OF_A_CLUB = `WITH RECURSIVE owned (id) AS (SELECT 'club'::regclass::oid UNION
    SELECT conrelid FROM pg_constraint JOIN owned ON confrelid = id WHERE confrelid::regclass::text <> ALL($1))
  SELECT id::regclass::text AS name, attname AS column FROM owned JOIN pg_attribute ON attrelid = id WHERE attnum > 0
    AND NOT attisdropped AND NOT ARRAY[id::regclass::text, id::regclass || '.' || attname] && $1`;

test("every column of a club's tables arrives, or is left out on purpose", async () => {
  const valuesOf = async ({ database }: TestServer, table: string, column: string) =>
    (
      await database.manager.query(
        `SELECT jsonb_strip_nulls(to_jsonb("${column}"))::text AS value FROM ${table}`,
      )
    )
      .flatMap(({ value }: any) => value?.replace(UUID, 'id') ?? [])
      .sort();
  const columns = await home.database.manager.query(OF_A_CLUB, [NOT_FILED]);
  expect(columns).toContainEqual({ name: 'army_list', column: 'pdf' });
  const [before, after, empty]: [any, any, string[]] = [{}, {}, []];
  for (const { name, column } of columns) {
    const key = `${name}.${column}`;
    [before[key], after[key]] = [await valuesOf(home, name, column), await valuesOf(away, name, column)];
    if (before[key].length === 0 && !UNUSED.includes(name) && !UNUSED.includes(key)) empty.push(key);
  }
  // A new column is empty here until `fullClub` uses it.
  expect(empty).toEqual([]);
  expect(after).toEqual(before);
});

test("it holds no join link, address or request, nor a captain's choice that is still secret", async () => {
  await full.choose('first');
  const later = await exportedFrom(full.club);
  const [{ token }] = await home.database.manager.query(
    'SELECT reusable_token AS token FROM one_time_link WHERE club_id IS NOT NULL',
  );
  expect(partsOf(later).join()).not.toMatch(new RegExp(`${token}|origin|Applicant|would like`));
  const choicesIn = (file: Buffer) =>
    final(JSON.parse(partsOf(file).find(([name]) => name.includes(full.teams.id))![1])).choices;
  expect((await matchesIn(full.teams))[0]!.step!.first.chosenBy).toBe('organiser');
  // The defenders are known to all, and teams of three have no attackers to choose.
  expect(choicesIn(later)).toEqual([choicesIn(zip)[0], {}]);
});

test('those who waited keep their turn, whether or not they claim their place', async () => {
  const nodes = async (path: string) => (await owner.get(path)).body.edges.map(({ node }: any) => node);
  const { id } = (await nodes(`/competitions?club=${moved}`)).find(({ name }: any) => name === 'Open');
  const place = (await nodes(`/clubs/${moved}/players`)).find(({ name }: any) => name === 'Zed Waiter');
  const waiter = await newAccount(away);
  await outcomeOf(
    waiter,
    `useLink(token: "${await linkFrom(owner, `createClaimLink(player: "${place.id}")`)}")`,
  );
  expect((await waiter.get(`/competitions/${id}`)).body.entry).toMatchObject({ waitingPlace: 1 });
  expect((await waiter.get('/me/data')).body.entries.waitingLists).toMatchObject([{ competition: 'Open' }]);

  const read = async () => (await owner.get(`/competitions/${id}`)).body;
  const { plan } = await read();
  await mutate(owner, 'updateCompetition', { competition: id, input: { ...plan, maxEntrants: 3 } });
  expect(await read()).toMatchObject({
    waitingList: [],
    entrants: [
      { name: 'A' },
      { name: 'Zed Waiter', playerId: place.id, side: 'Out' },
      { name: 'Zed Outsider' },
    ],
  });
});

const inEvent = (name: string, change: (part: any) => unknown) => () =>
  withEdit(zip, 'competitions', (part) => void (part.name === name && change(part)));
const inHead = (change: (part: any) => unknown) => () => withEdit(zip, 'club', change);
const asPdf = (file: Buffer | 'omit') => () => withEdit(zip, 'lists', () => file);
const voter = ({ entrants }: any) => entrants[2].scorecard;
const final = ({ rounds }: any) => rounds[1].matches[0];

test.each<[string, () => Buffer]>([
  ['does not have its game', inHead(({ games }) => games.pop())],
  ['own games have the same name', inHead(({ games }) => games.push({ id: randomUUID(), name: 'sample' }))],
  [
    'event that is not in the file',
    inHead(({ rankings }) => (rankings[0].plan.events[0].competition = randomUUID())),
  ],
  ['not a JPEG or a PNG', inHead((head) => (head.badge = btoa('<svg/>')))],
  ['has no lists/', asPdf('omit')],
  ['is not a PDF', asPdf(Buffer.from('<html>'))],
  ['limit of 4 MB', asPdf(samplePdf(4 * MB))],
  ['list has no text', inEvent('Day', ({ entrants }) => (entrants[0].army.text = null))],
  ['has no battles', inEvent('Day', ({ arrangements }) => (arrangements.createBattles = true))],
  ['scoring does not work', inEvent('Day', ({ settings }) => settings.scoring.eventScores.pop())],
  ['mark above 10', inEvent('Day', (part) => (voter(part).marks[0].value = 11))],
  ['vote names somebody who', inEvent('Day', (part) => (voter(part).votes[0].to = [randomUUID()]))],
  ['given twice', inEvent('Day', (part) => voter(part).votes.push(voter(part).votes[0]))],
  ['is not public', inEvent('Open', (part) => (part.visibility = 'private'))],
  ['waiting list names', inEvent('Open', ({ waiting }) => (waiting[0].playerId = randomUUID()))],
  ['entered twice', inEvent('Pairs', ({ entrants }) => (entrants[3].partnerId = entrants[0].playerId))],
  ['or in two', inEvent('Cup', ({ teams }) => teams[1].members.push(teams[0].members[0]))],
  ['team that is not in the file', inEvent('Cup', (part) => (final(part).first = randomUUID()))],
  ['line-up that does not fit', inEvent('Cup', (part) => (final(part).lineups.first[0] = randomUUID()))],
  ['no captain could make', inEvent('Cup', (part) => (final(part).choices[0].first.players = []))],
  ['board of no match', inEvent('Cup', ({ rounds }) => rounds[0].matches.pop())],
])('a file is refused with "%s"', async (words, file) => {
  expect((await upload(owner, '/club-imports', file())).body).toMatchObject({
    status: 422,
    detail: expect.stringContaining(words),
  });
});

test("PDFs count against the new club's quota, however well they pack", async () => {
  const { body } = await upload(owner, '/club-imports', asPdf(samplePdf(3 * MB))());
  expect(body).toMatchObject({ status: 403, detail: expect.stringContaining("A club's quota") });
});
