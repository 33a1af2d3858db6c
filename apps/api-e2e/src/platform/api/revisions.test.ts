import { LIMITS } from '@sandtable/server-platform';
import { ME, type Client } from '@sandtable/test-kit';
import { serverForSuite } from '@sandtable/test-kit/jest';
import { newClub } from '@sandtable/test-kit/server';
import { newBrowser, signedUp, signIn } from '../../identity/accounts/testing/browser';
import { FIRST_WON, mutate, SECOND_WON, TestEvent } from '../../competitions/testing/event';

const server = serverForSuite();
const CONFLICT = '__typename ... on Conflict { code current }';

interface Editable {
  revision(): Promise<string>;
  /** Makes one of two different edits, and answers with its failure's code, if any. */
  edit(n: number, expectedRevision?: string): Promise<string | undefined>;
}

async function editables(): Promise<Record<string, Editable>> {
  const club = await newClub(server);
  const { owner } = club;
  const event = await TestEvent.open(server, club, 'ABCD');
  await event.do('pairRound', { round: 1 });
  const battle = (await owner.create({ blue: ME, red: ME, club: club.id })).battle.id;
  const note = (await owner.post(`/battles/${battle}/notes`, { seq: 1 })).body.id;
  const { text } = (await owner.get('/scenarios/dawn')).body;
  const saved = (await owner.post('/saved-scenarios', { text })).body.id;
  const hook = { name: 'Hook', url: 'https://nowhere.test/', events: ['roundPublished'] };
  const webhook = (await owner.post('/webhooks', hook)).body.webhook.id;
  const [entrant, game] = [(await event.entrant('A')).id, (await event.games())[0]!.id];

  const read = (path: string, pick: (body: any) => string) => async () => pick((await owner.get(path)).body);
  const ofEvent = (pick: (body: any) => string) => read(`/competitions/${event.id}`, pick);
  const put = (path: string, body: (n: number) => object) => async (n: number, expected?: string) =>
    (await owner.post(`${path}${expected ? `?expectedRevision=${expected}` : ''}`, body(n), 'PUT')).body.code;
  const change =
    (name: string, args: (n: number) => object) => async (n: number, expectedRevision?: string) =>
      (await mutate(owner, name, { competition: event.id, ...args(n), expectedRevision })).code;
  const rename = (name: string, id: string) => async (n: number, expected?: string) =>
    (
      await owner.ask(
        `mutation ($expected: String) {
          ${name}(id: "${id}", input: { name: "Name ${n}" }, expectedRevision: $expected) { ${CONFLICT} } }`,
        { expected },
      )
    ).code;

  return {
    club: { revision: read(`/clubs/${club.id}`, (it) => it.revision), edit: rename('updateClub', club.id) },
    player: {
      revision: read(`/players/${owner.playerId}`, (it) => it.revision),
      edit: rename('updatePlayer', owner.playerId),
    },
    note: {
      revision: read(`/battles/${battle}/notes`, (it) => it.edges[0].node.revision),
      edit: put(`/notes/${note}`, (n) => ({ text: `Text ${n}` })),
    },
    scenario: {
      revision: read(`/saved-scenarios/${saved}`, (it) => it.revision),
      edit: put(`/saved-scenarios/${saved}`, (n) => ({ text: `# ${n}\n${text}` })),
    },
    webhook: {
      revision: read(`/webhooks/${webhook}`, (it) => it.revision),
      edit: put(`/webhooks/${webhook}`, (n) => ({ name: `Hook ${n}` })),
    },
    sharing: {
      revision: read(`/battles/${battle}`, (it) => it.sharingRevision),
      edit: put(`/battles/${battle}/sharing`, (n) => ({ visibility: ['public', 'club'][n] })),
    },
    plan: {
      revision: ofEvent((it) => it.revision),
      edit: change('updateCompetition', (n) => ({ input: { ...event.plan, venue: `Hall ${n}` } })),
    },
    entrant: {
      revision: ofEvent((it) => it.entrants[0].revision),
      edit: change('updateEntrant', (n) => ({ entrant, input: { club: `Team ${n}` } })),
    },
    times: {
      revision: ofEvent((it) => it.rounds[0].revision),
      edit: change('scheduleRound', (n) => ({ round: 1, startsAt: 1e12 + n })),
    },
    pairings: {
      revision: ofEvent((it) => it.rounds[0].pairingsRevision),
      edit: change('moveGame', (n) => ({ game, table: 7 + n })),
    },
  };
}

test('of two edits from one revision one is stored, no other thing’s edit conflicts, and none is needed', async () => {
  const all = Object.entries(await editables());
  const revisions = await Promise.all(all.map(([, { revision }]) => revision()));
  for (const [index, [name, { edit, revision }]] of all.entries()) {
    const codes = await Promise.all([0, 1].map((n) => edit(n, revisions[index])));
    expect([name, ...codes.sort()]).toEqual([name, 'edit-conflict', undefined]);
    expect([name, await edit(0, await revision()), await edit(1)]).toEqual([name, undefined, undefined]);
  }
});

test('a draft round that changed unseen is not published, and a report stops a ruling but not the settings', async () => {
  const event = await TestEvent.open(server, await newClub(server), 'AB');
  await event.do('pairRound', { round: 1 });
  const seen = (await event.read()).rounds[0]!;
  const stale = { round: 1, game: seen.games[0]!.id, expectedRevision: seen.pairingsRevision };
  await event.do('swapSides', stale);
  for (const name of ['swapSides', 'repairRound', 'discardRound', 'publishRound'])
    expect([name, await event.try(name, stale)]).toEqual([name, 'edit-conflict']);
  await event.do('publishRound', { round: 1 });

  const before = await event.read();
  const game = before.rounds[0]!.games[0]!;
  await event.byLink(game.first, 'reportResult', { game: game.id, input: FIRST_WON });
  await event.do('updateCompetition', { input: event.plan, expectedRevision: before.revision });
  const rule = (revision: string) =>
    event.club.owner.post(
      `/competitions/${event.id}/games/${game.id}/result?expectedRevision=${revision}`,
      { result: SECOND_WON },
      'PUT',
    );
  const { status, body } = await rule(game.revision);
  expect([status, JSON.parse(body.current)]).toEqual([
    409,
    { result: null, claim: FIRST_WON, disputeNote: null },
  ]);
  expect((await rule(body.currentRevision)).body.result).toEqual(SECOND_WON);
});

describe('the editor’s drafts', () => {
  const save = (client: Client, id: string, content: string, expected?: string) =>
    client.ask(
      `mutation ($id: ID!, $content: String!, $expected: String) {
        saveDraft(id: $id, content: $content, expectedRevision: $expected) { ${CONFLICT} ... on ScenarioDraft { revision } } }`,
      { id, content, expected },
    );
  const contents = async (client: Client) =>
    (await client.ask('{ myDrafts { content } }')).map(({ content }: any) => content).sort();

  test('are not overwritten from an old revision, follow a guest into an account, and go with their person', async () => {
    const [account, guest] = [await signedUp(server), await newBrowser(server)];
    await save(account, 'a', 'The account’s');
    const { revision } = await save(guest, 'a', 'not: [a scenario');
    await save(guest, 'a', 'First tab', revision);
    expect(await save(guest, 'a', 'Second tab', revision)).toMatchObject({
      current: '{"content":"First tab"}',
    });

    await signIn(guest, account.username);
    expect(await contents(account)).toEqual(['First tab', 'The account’s']);
    expect((await account.get('/me/data')).body.scenarioDrafts).toHaveLength(2);
    await account.ask('mutation { eraseMe(password: "sample pass phrase") { __typename } }');
    expect(await server.database.manager.query('SELECT FROM scenario_draft')).toEqual([]);
  });

  test.each([
    ['count', LIMITS.drafts - 1, 1],
    ['size', 1, LIMITS.draftBytes - 5],
  ])('are limited in %s, and one can still be replaced', async (_limit, others, bytes) => {
    const guest = await server.guest();
    await server.database.manager.query(
      `INSERT INTO scenario_draft SELECT $1, n, now(), repeat('x', $3) FROM generate_series(1, $2) AS n`,
      [(await guest.get('/me')).body.id, others, bytes],
    );
    const codes = [
      await save(guest, 'a', 'Fits'),
      await save(guest, 'b', 'More'),
      await save(guest, 'a', 'Again'),
    ];
    expect(codes.map(({ code }) => code)).toEqual([undefined, 'too-many-drafts', undefined]);
  });
});
