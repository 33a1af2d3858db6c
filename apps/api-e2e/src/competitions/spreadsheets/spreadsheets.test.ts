import { serverForSuite } from '@sandtable/test-kit/jest';
import { newClub, type TestClub } from '@sandtable/test-kit/server';
import { TestEvent } from '../testing/event';
import { linesOf, upload } from './testing/sheets';

const server = serverForSuite();

let club: TestClub;
beforeEach(async () => void (club = await newClub(server, { name: 'Sample "Café" Club' })));

const send = async (path: string, body: string | Buffer, query = '') =>
  (await upload(club.organiser, `${path}/imports?${query}`, body)).body;
const table = (owner: string, name: string) => linesOf(club.organiser, `${owner}/tables/${name}`);

describe('a roster', () => {
  const toRoster = (body: string | Buffer, query = '') => send(`/clubs/${club.id}/roster`, body, query);
  const newcomers = async () =>
    (await table(`/clubs/${club.id}`, 'roster')).filter((line) => !/^(Name|Sample)/.test(line));

  test('is previewed, saved, and left alone the second time', async () => {
    const file = Buffer.from(
      'Members\n\nNAME;Team;Elo\n Zoë ;North;1.512,5\nsample member;South;\n',
      'latin1',
    );
    const preview = await toRoster(file, 'preview=true');
    expect(preview).toMatchObject({ saved: false, added: 1, changed: 1, problems: 0 });
    expect(await newcomers()).toEqual([]);
    expect(await toRoster(file)).toEqual({ ...preview, saved: true });
    expect(await table(`/clubs/${club.id}`, 'roster')).toEqual(
      expect.arrayContaining(['Zoë,North,1512.5', 'Sample Member,South,']),
    );
    expect(await toRoster(file)).toMatchObject({ saved: false, unchanged: 2 });
    expect((await table(`/clubs/${club.id}`, 'audit')).slice(1)).toEqual([
      expect.stringContaining('Sample Organiser,Imported 2 players'),
    ]);
  });

  test('with a clash of names is refused whole, and its preview names the same rows', async () => {
    const text = 'name\nAnn\nBo\n ANN';
    const { rows } = await toRoster(text, 'preview=true');
    expect(rows.map(({ row, action }: any) => `${row} ${action}`)).toEqual([
      '2 problem',
      '4 problem',
      '3 add',
    ]);
    expect(await toRoster(text)).toMatchObject({
      status: 422,
      mistakes: [{ line: 2 }, { line: 4, message: 'Row 2 has the same name.' }],
    });
    expect(await newcomers()).toEqual([]);
  });

  test('keeps names that look like formulas as text, through an export and an import', async () => {
    await club.addPlayers(['=1+1', '@Bo, Jr', '-Cy']);
    expect((await newcomers()).sort()).toEqual([`"'@Bo, Jr",,`, "'-Cy,,", "'=1+1,,"]);
    const { headers, text } = await club.member.get(`/clubs/${club.id}/tables/roster`);
    expect(headers.get('content-disposition')).toBe('attachment; filename="sample-cafe-club-roster.csv"');
    expect(await toRoster(text)).toMatchObject({ saved: false, unchanged: 6 });
  });

  test('past its limit is refused, in the preview too; a large sheet is read on another thread', async () => {
    const text = `name${Array.from({ length: 19_998 }, (_, at) => `\nP${at}`).join('')}`;
    const preview = await toRoster(text, 'preview=true');
    expect([preview.problem, preview.rows.length]).toEqual(['The limit is 20000 players on a roster.', 500]);
    expect(await toRoster(Buffer.alloc(4 * 2 ** 20 + 1))).toMatchObject({ status: 413 });
  });

  test('says how it was read, and takes other columns and likely matches, in REST and GraphQL', async () => {
    await club.addPlayers(['Zoë Müller']);
    const text = 'Jméno;Síla\nZoe Muller;1500';
    expect(await toRoster(text, 'preview=true')).toMatchObject({
      problem: expect.stringContaining('No column was found for the name'),
      layout: { headingRow: 1, columns: [{ letter: 'A', field: null }, { examples: ['1500'] }] },
    });
    const { rows, warnings } = await toRoster(text, 'preview=true&column=name=A');
    const matches = [{ name: 'Zoe Muller', player: 'Zoë Müller' }];
    expect([warnings, rows[0].likelyMatches]).toEqual([1, matches]);
    const chosen = 'preview=true&column=name=A&column=rating=B&match=Zoe Muller=Zoë Müller';
    expect(await toRoster(text, chosen)).toMatchObject({ added: 0, changed: 1 });
    expect(await toRoster(text, 'column=nick=A')).toMatchObject({ status: 400 });

    const query = `mutation ($id: ID!, $text: String, $matches: [SheetNameMatchInput!]) {
      importRoster(id: $id, text: $text, headingRow: 1, matches: $matches,
        columns: [{ field: name, column: "A" }, { field: rating, column: "Síla" }]) {
      ... on SheetReport { layout { columns { field } } } } }`;
    const { layout } = await club.organiser.ask(query, { id: club.id, text, matches });
    expect(layout.columns).toEqual([{ field: 'name' }, { field: 'rating' }]);
    expect(await newcomers()).toEqual(['Zoë Müller,,1500']);
  });

  test('comes through GraphQL as a file or as text, but not as both', async () => {
    const query = `mutation ($id: ID!, $file: String, $text: String) { importRoster(id: $id, file: $file, text: $text) {
      ... on SheetReport { added } ... on InvalidFile { message } } }`;
    const ask = (source: object) => club.organiser.ask(query, { id: club.id, ...source });
    expect(await ask({ text: 'Ann\nBo' })).toEqual({ added: 2 });
    expect(await ask({ file: Buffer.from('\uFEFFname\nCy', 'utf16le').toString('base64') })).toEqual({
      added: 1,
    });
    expect(await ask({ file: '' })).toEqual({ message: 'There is nothing in it.' });
    await expect(ask({ file: '', text: '' })).rejects.toThrow('exactly one');
    await expect(ask({ file: 'name,club' })).rejects.toThrow('not base64');
  });
});

describe('a competition', () => {
  const pathOf = ({ id }: TestEvent) => `/competitions/${id}`;

  test('takes entrants and rounds played on paper, and its exports make another like it', async () => {
    const [event, copy] = [await TestEvent.open(server, club, ''), await TestEvent.open(server, club, '')];
    await send(`${pathOf(event)}/entrants`, 'name,club,dropped\nAnn,North,\nBo,,yes\nCy,,\nDee,,');
    const results =
      'round,player,opponent,result,vp,opponent vp\n1,Ann,Bo,win,5,-1\n1,Cy,Dee,draw\n2,Ann,Dee,forfeit\n2,Cy,,';
    expect(await send(`${pathOf(event)}/results`, results)).toMatchObject({ saved: true, added: 4 });
    expect(await send(`${pathOf(event)}/results`, results)).toMatchObject({ saved: false, unchanged: 4 });
    const standings = await table(pathOf(event), 'standings');
    expect(standings.slice(0, 4)).toEqual([
      'Place,Name,Club,Points,Strength of schedule,Victory points,Head to head,Played,Won,Drawn,Lost,Byes,Won by forfeit,Forfeited,Missed',
      '1,Cy,,4,2,0,0.5,1,0,1,0,1,0,0,0',
      '1,Dee,,4,2,0,0.5,1,0,1,0,0,1,0,0',
      '3,Ann,North,3,0,5,0,1,1,0,0,0,0,1,0',
    ]);
    expect((await table(pathOf(event), 'pairings')).at(-1)).toBe('Round 2,,Cy,Bye');
    expect((await table(`/clubs/${club.id}`, 'ratings'))[1]).toMatch(/,1,Ann,1662,290,1,yes$/);

    for (const name of ['entrants', 'results'])
      await send(`${pathOf(copy)}/${name}`, (await table(pathOf(event), name)).join('\n'));
    expect(await table(pathOf(copy), 'standings')).toEqual(standings);
    expect(await table(pathOf(copy), 'entrants')).toContainEqual(expect.stringMatching(/^Bo,.*,yes$/));
  });

  test('keeps a half-point bye and a win against the scores, through an export and an import', async () => {
    const path = pathOf(await TestEvent.open(server, club, 'ABC'));
    await send(
      `${path}/results`,
      'round,player,opponent,result\n1,A,B,win 2-9 despite the scores\n1,C,,draw',
    );
    expect(await table(path, 'standings')).toContainEqual(expect.stringMatching(/^2,C,,1,/));
    const exported = (await table(path, 'results')).join('\n');
    expect(await send(`${path}/results`, exported)).toMatchObject({ saved: false, unchanged: 2 });
  });

  test('offers a new entrant the likely match on the roster', async () => {
    await club.addPlayers(['Zoë Müller']);
    const path = `${pathOf(await TestEvent.open(server, club, ''))}/entrants`;
    expect((await send(path, 'Zoe Muller', 'preview=true')).rows[0].likelyMatches).toMatchObject([
      { player: 'Zoë Müller' },
    ]);
  });

  test('keeps a player who is marked as dropped before play, so that a second import changes nothing', async () => {
    const path = `${pathOf(await TestEvent.open(server, club, 'AB'))}/entrants`;
    expect(await send(path, 'name,dropped\nA,yes')).toMatchObject({ saved: true, changed: 1 });
    expect(await send(path, 'name,dropped\nA,yes')).toMatchObject({ saved: false, unchanged: 1 });
  });

  test('takes results all or nothing, hides its draft, and records a correction with its reason', async () => {
    const event = await TestEvent.open(server, club, 'ABCD');
    await event.next();
    const toResults = (rows: string, query = '') =>
      send(`${pathOf(event)}/results`, `round,player,opponent,result\n${rows}`, query);
    expect(await toResults('1,A,C,win\n1,B,A,win')).toMatchObject({ mistakes: [{ line: 3 }] });
    expect((await event.games()).map(({ result }) => result)).toEqual([null, null]);

    await toResults('1,A,C,win\n1,B,D,loss');
    expect(await toResults('1,A,C,draw', 'reason=Slip misread')).toMatchObject({ saved: true, changed: 1 });
    expect(await event.audit('result-corrected')).toMatchObject([{ reason: 'Slip misread' }]);

    await event.do('pairRound', { round: 2 });
    expect(await table(pathOf(event), 'results')).toHaveLength(3);
    expect(await toResults('1,A,C,loss\n2,A,B,win', 'preview=true')).toMatchObject({
      problem: expect.stringContaining('discard the draft'),
    });
    expect(await toResults('1,A,C,loss\n2,A,B,win')).toMatchObject({ status: 422 });
    expect(await table(pathOf(event), 'results')).toContainEqual(expect.stringContaining('A,C,draw'));
  });

  test("refuses a change that an organiser could not make by hand, on that player's row", async () => {
    const event = await TestEvent.open(server, club, 'ABCD', { settings: { format: 'league' } });
    await event.next();
    expect(
      await send(`${pathOf(event)}/entrants`, 'name,club,division\nA,North,1\nB,,2\nE,,1'),
    ).toMatchObject({
      mistakes: [{ line: 3, message: expect.stringContaining('once play has begun') }],
    });
    expect((await event.read()).entrants.map(({ name, club }) => [name, club])).toEqual(
      [...'ABCD'].map((name) => [name, null]),
    );
  });
});
