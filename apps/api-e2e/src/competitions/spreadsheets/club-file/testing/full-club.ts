import { png } from '@sandtable/server-battles/testing';
import type { Client } from '@sandtable/test-kit';
import { newAccount, newClub, type TestServer } from '@sandtable/test-kit/server';
import { LIST, samplePdf } from '../../../army-lists/testing/lists';
import { nightOf, report } from '../../../challenges/testing/challenges';
import { newGame } from '../../../club-games/testing/games';
import { createRanking } from '../../../rankings/testing/rankings';
import { matchesIn, teamEvent } from '../../../teams/testing/teams';
import { FIRST_WON, TestEvent } from '../../../testing/event';

const SCORING = {
  gameScores: [{ key: 'flags', name: 'Flags', max: 5 }],
  eventScores: [
    { key: 'painting', name: 'Painting' },
    { key: 'army', name: 'Best army', kind: 'favouriteEntrant', choices: [2, 1] },
  ],
  awards: [{ name: 'Best army', parts: [{ score: 'army' }, { score: 'painting' }] }],
};

export type FullClub = Awaited<ReturnType<typeof fullClub>>;

/** A club that uses everything. All that is about one of its `people` has "Zed" in it. */
export async function fullClub(server: TestServer, refereedGame = 'duel') {
  const club = await newClub(server);
  const people = {
    lister: await club.join('member', 'Zed Lister'),
    captain: await club.join('member', 'Zed Captain'),
    partner: await club.join('member', 'Zed Partner'),
    waiter: await club.join('member', 'Zed Waiter'),
    outsider: await newAccount(server, 'Zed Outsider'),
    applicant: await newAccount(server, 'Zed Applicant'),
  };
  const { lister, captain, partner, waiter, outsider, applicant } = people;
  await club.addPlayers([{ name: 'A', homeClub: 'South', startingRating: 1500 }]);
  const ruleset = await newGame(club, { name: 'Sample', sides: ['In', 'Out'], factions: [LIST.faction] });
  await club.owner.mutate(`uploadClubBadge(club: "${club.id}", data: "${png().toString('base64')}")`);
  await club.owner.mutate(`renewJoinLink(club: "${club.id}")`);
  await applicant.mutate(`askToJoin(club: "${club.id}", message: "Zed would like to join")`);
  const enter = (event: TestEvent, ...entrants: object[]) =>
    event.do('enterPlayers', { input: { entrants } });

  const day = await TestEvent.open(server, club, 'AB', {
    name: 'Day',
    ruleset,
    startsAt: 1e12,
    missions: [{ name: 'Sample Hill', text: 'Hold it.' }],
    lists: { ask: 'lists', reveal: 'organiser' },
    settings: { rounds: 1, scoring: SCORING },
  });
  await enter(day, { player: lister.playerId }, { player: captain.playerId, club: 'North', side: 'In' });
  const [a, b, own, other] = (await day.read()).entrants.map(({ id }) => id);
  const pdf = Buffer.concat([samplePdf(), Buffer.from('% Zed\0\0')]);
  await lister.send('PUT', `/api/v1/competitions/${day.id}/lists/${own}/pdf?faction=Sample+Orcs`, pdf);
  await day.do('setArmyList', { entrant: other, input: { ...LIST, text: 'The host of Zed' } }, captain);
  await day.do('setArmyList', { entrant: a, input: LIST });
  await day.do('reviewArmyList', { entrant: own, input: { approved: false, note: 'Too many, Zed' } });
  await day.do('setPaid', { entrant: own });
  await day.do('updateEventPage', {
    input: { pack: '# Pack', timetable: [{ title: 'Lunch', startsAt: 1e12 }] },
  });
  for (const text of ['First', 'Second']) await day.do('postAnnouncement', { text });
  for (const game of await day.next())
    await day.rule(game, { ...FIRST_WON, scores: [{ score: 'flags', first: 3, second: 1 }] });
  await day.do('castVote', { input: { score: 'army', to: [b, a] } }, lister);
  await day.do('setMarks', { input: { marks: [{ entrant: own, score: 'painting', value: 7 }] } });
  await day.do('addAdjustment', { entrant: own, input: { points: -1, reason: 'Zed was late' } });
  await day.do('revealArmyLists');
  await day.do('finishCompetition');

  const open = await TestEvent.open(server, club, 'A', {
    name: 'Open',
    ruleset,
    registration: 'anyone',
    entryClosesAt: 7e12,
    maxEntrants: 1,
    lists: { ask: 'lists' },
  });
  await open.do('setArmyList', { entrant: (await open.entrant('A')).id, input: LIST });
  await open.do('enterCompetition', { side: 'Out' }, waiter);
  await open.do('enterCompetition', {}, outsider);

  const pairs = await TestEvent.open(server, club, 'BCD', {
    name: 'Pairs',
    ruleset: refereedGame,
    doubles: true,
    settings: { format: 'doubleElimination', secondFinal: false },
  });
  await enter(pairs, { name: 'A', partner: partner.playerId });
  await pairs.play();
  await pairs.play();

  const cup = { name: 'Cup', ruleset: refereedGame, settings: { format: 'knockout', thirdPlace: true } };
  const teams = await teamEvent(server, club, [3, 3, 3, 3], { size: 3, boards: 'captains' }, cup);
  await enter(teams, { player: captain.playerId });
  const [{ id: team, members }] = (await teams.read()).teams as [any];
  const leader = (await teams.entrant('Zed Captain')).id;
  await teams.do('updateTeam', {
    team,
    input: { captain: leader, members: [leader, ...members.map(({ id }: any) => id)] },
  });
  await teams.next();
  for (const { id } of await matchesIn(teams)) await teams.do('drawBoards', { match: id });
  for (const game of await teams.games()) await teams.rule(game, FIRST_WON);
  await teams.next();
  /** Chooses the first players on offer in the first match. */
  async function choose(side: 'first' | 'second') {
    const [{ id: match, step }] = (await matchesIn(teams)) as [any];
    const players = step[side].options.slice(0, step[side].count);
    await teams.do('chooseBoards', { match, side, step: step.number, players });
  }
  for (const side of ['first', 'second'] as const) await choose(side);

  const friendly = await nightOf(club, lister, captain, {
    scenario: undefined,
    clubGame: ruleset,
    message: 'From Zed',
  });
  for (const player of [lister, captain]) await report(player, friendly, 'secondWon');

  const deleted = await TestEvent.draft(server, club, { ruleset: refereedGame });
  const events = [day, deleted].map(({ id }) => ({ competition: id, weight: 2 }));
  await createRanking(club, { ruleset, events, isPublic: true });
  await deleted.do('deleteCompetition');
  return { club, people, day, open, teams, pdf, choose };
}

const RANKINGS = `query ($club: ID!) { seasonRankings(club: $club) { ... on SeasonRankingList { rankings { id } } } }`;
const RANKING = `query ($id: ID!) { seasonRanking(id: $id) { ... on SeasonRanking {
  plan { name isPublic pickedOnly ruleset events { competition weight } } events { competition { id } date weight field }
  lines { player name place points results { event place points counts } } } } }`;

/** They are new on another server, or say whose account is whose. */
const OF_ONE_SERVER = /^(version|revision|\w+Revision|link|\w+Link|widgetKey|claimable|hasAccount)$/;

/** All that a club's pages show to a reader, with each id as the order of its first appearance. */
export async function pagesOf(reader: Client, club: string): Promise<any> {
  const get = async (path: string) => {
    const { status, body, text } = await reader.get(path);
    if (status !== 200) throw new Error(`${path}: ${text}`);
    return body;
  };
  const { games } = await reader.ask(
    `{ clubGames(club: "${club}") { ... on ClubGameList { games { id name sides factions } } } }`,
  );
  const pages: Record<string, unknown> = { games };
  const listed = (await get(`/competitions?club=${club}`)).edges.map(({ node }: any) => node);
  for (const { id, name } of listed) {
    const view = await get(`/competitions/${id}`);
    const lists = [];
    for (const { entrant } of view.armies.all) lists.push(await get(`/competitions/${id}/lists/${entrant}`));
    pages[name] = { view, lists, page: await get(`/competitions/${id}/page`) };
  }
  const [{ id }] = (await reader.ask(RANKINGS, { club })).rankings;
  pages['ranking'] = await reader.ask(RANKING, { id });
  pages['factions'] = await get(`/clubs/${club}/faction-win-rates?ruleset=${games.at(-1).id}`);
  const ids = new Map<string, number>();
  return JSON.parse(
    JSON.stringify(pages, (key, value) => (OF_ONE_SERVER.test(key) ? undefined : value)).replace(
      UUID,
      (each) => `#${ids.get(each) ?? ids.set(each, ids.size).size - 1}`,
    ),
  );
}

export const UUID = /[\da-f]{8}(-[\da-f]{4}){3}-[\da-f]{12}/g;
