// A second sample club, which uses every kind of event, and what should be asked of it later.
import { insertMember } from '@sandtable/server-identity/testing';
import type { Client } from '@sandtable/test-kit';
import type { TestServer } from '@sandtable/test-kit/server';
import { send } from '../../../competitions/challenges/testing/challenges';
import { exportedFrom } from '../../../competitions/spreadsheets/club-file/testing/editing';
import { fullClub } from '../../../competitions/spreadsheets/club-file/testing/full-club';
import { succeeded, type Request } from './fixture';

const RANKING = `... on SeasonRanking { plan { name isPublic pickedOnly ruleset events { competition weight } }
  lines { player name place points results { event place points counts } } }`;
const FRIENDLIES =
  '... on FriendlyConnection { edges { node { id result rated first { name } second { name } } } }';

/** `organiser` becomes one of its owners, since the sessions of its own people do not last. */
export async function sampleEvents(server: TestServer, organiser: Client) {
  const { club, people } = await fullClub(server, 'armour-battles');
  const { id: guestId } = await succeeded(organiser.get('/me'));
  await insertMember(server.database.manager, { clubId: club.id, guestId, role: 'owner' });
  await succeeded(send(club, people.lister, { scenario: 'meeting-engagement' }));

  const paths = [`/clubs/${club.id}/players`];
  for (const { node } of (await succeeded(organiser.get(`/competitions?club=${club.id}`))).edges) {
    const path = `/competitions/${node.id}`;
    const { armies } = await succeeded(organiser.get(path));
    paths.push(path, `${path}/page`, ...armies.all.map(({ entrant }: any) => `${path}/lists/${entrant}`));
  }
  const { rankings } = await organiser.ask(
    `{ seasonRankings(club: "${club.id}") { ... on SeasonRankingList { rankings { id } } } }`,
  );
  const queries = [
    `{ clubGames(club: "${club.id}") { ... on ClubGameList { games { id name sides factions } } } }`,
    `{ seasonRanking(id: "${rankings[0].id}") { ${RANKING} } }`,
    `{ friendlies(club: "${club.id}") { ${FRIENDLIES} } }`,
  ];
  const requests: Request[] = [
    ...paths.map((path) => ({ as: 'organiser', path })),
    ...queries.map((query) => ({ as: 'organiser', query })),
  ];
  return { id: club.id, requests, file: await exportedFrom(club) };
}
