import type { Fields } from '../user/requests';
import { BOTH_SIDES, PASSWORD } from '../user/user';
import { PHOTO, SCENARIO, type World } from './world';

/**
 * A good request, by its GraphQL name, its REST route, or both. A route takes its `:parameters` from the
 * arguments, its body from `input`, and its query from the rest.
 */
export type Example = [graphql: string | undefined, args: Fields, route?: string];

const RESULT = { outcome: 'firstWon', firstVictoryPoints: 5, secondVictoryPoints: 2 };
const NOTE = { text: 'Sample', shared: true, arrows: [{ from: { x: 100, y: 100 }, to: { x: 900, y: 400 } }] };
const PLAYER = { name: 'Sample Player', homeClub: 'Sample Club', startingRating: 1500 };
const CLUB = { name: 'Sample Club', description: 'Sample', isPublic: false };
const DETAILS = { club: 'Sample Club', side: 'Allies', rating: 1500, division: 1 };
const SETTINGS = {
  format: 'swiss',
  rounds: 3,
  topCut: 4,
  legs: 1,
  seeding: 'rating',
  sideNames: ['Allies', 'Axis'],
  points: { win: 3, draw: 1, bye: 3 },
  tieBreaks: ['buchholz', 'headToHead'],
  daysPerRound: 7,
};
const IN_2100 = 4_102_444_800_000;
const PLAN = {
  name: 'Sample Event',
  description: 'Sample',
  venue: 'Sample Hall',
  ruleset: 'armour-battles',
  startsAt: IN_2100,
  tables: 4,
  roundMinutes: 90,
  maxEntrants: 16,
  visibility: 'club',
  rated: true,
  timeZone: 'Europe/Berlin',
  settings: SETTINGS,
  scenarios: [{ scenario: 'meeting-engagement' }],
};

/** Values that an argument can really have. None seats a bot, whose moves would pass for an input's doing. */
export const KNOWN_WORDS = [
  'blue',
  'red',
  'umpire',
  'spectator',
  'me',
  'invitation',
  'real',
  'typed',
  'public',
  'private',
  'club',
  'swiss',
  'roundRobin',
  'knockout',
  'league',
  'ladder',
  'draw',
  'secondWon',
  'html',
  'md',
  'csv',
  'farmhouse',
  'phoenix-command',
  'organiser',
  'owner',
  'pause',
  'standings',
  'audit',
];

export function readings(world: World): Example[] {
  const { club, competition, battle, closedBattle, player } = world;
  const page = { first: 5, after: `${IN_2100}_${club}` };
  const search = { first: 5, search: 'Sample' };
  const numbered = { first: 5, after: '1', last: 5, before: '9' };
  return [
    ['scenario', { id: 'farmhouse' }, 'GET /scenarios/:id'],
    ['savedScenario', { id: world.savedScenario }, 'GET /saved-scenarios/:id'],
    ['myScenarios', page, 'GET /saved-scenarios'],
    ['myBattles', page, 'GET /battles'],
    ['battle', { id: battle, viewer: 'blue', key: 'key' }, 'GET /battles/:id'],
    [undefined, { battle, viewer: 'blue', at: 2 }, 'GET /battles/:battle/state'],
    [undefined, { battle, ...numbered }, 'GET /battles/:battle/timeline'],
    [undefined, { battle, ...numbered }, 'GET /battles/:battle/chat'],
    [undefined, { battle, ...page }, 'GET /battles/:battle/notes'],
    [undefined, { battle, photo: club }, 'GET /battles/:battle/photos/:photo'],
    [
      undefined,
      { closedBattle, ...numbered, eyes: 'red', unit: 'panther-1', side: 'red' },
      'GET /battles/:closedBattle/story',
    ],
    [undefined, { closedBattle, eyes: 'red', at: 2 }, 'GET /battles/:closedBattle/hindsight'],
    [undefined, { closedBattle, figure: 'turn-1.svg' }, 'GET /battles/:closedBattle/report/:figure'],
    ['battleReport', { battle: closedBattle, format: 'md' }, 'GET /battles/:battle/report'],
    ['exportBattle', { battle: closedBattle, photos: false }, 'GET /battles/:battle/file'],
    ['invitation', { token: 'token' }, 'GET /invitations/:token'],
    ['linkOffer', { token: 'token' }],
    ['clubs', search, 'GET /clubs'],
    ['clubs', page, 'GET /clubs'],
    ['club', { id: club }, 'GET /clubs/:id'],
    ['clubPlayers', { club, ...search, after: 'WyJhIl0' }, 'GET /clubs/:club/players'],
    ['clubPlayers', { club, ...search }, 'GET /clubs/:club/players'],
    ['clubMembers', { club, ...page }, 'GET /clubs/:club/members'],
    ['clubBattles', { club, ...page }, 'GET /clubs/:club/battles'],
    ['clubLinks', { club, ...page }],
    ['clubAudit', { club, first: 5, after: '9', subject: competition }, 'GET /clubs/:club/audit'],
    ['player', { id: player }, 'GET /players/:id'],
    ['playerRecord', { player }, 'GET /players/:player/record'],
    [undefined, { player, first: 5, after: '1' }, 'GET /players/:player/games'],
    ['ratings', { club, ruleset: 'armour-battles', first: 5, after: '1' }, 'GET /clubs/:club/ratings'],
    ['winRates', { club, ruleset: 'armour-battles' }, 'GET /clubs/:club/win-rates'],
    ['competitions', { club, ...page }, 'GET /competitions'],
    ['competition', { id: competition, key: 'key' }, 'GET /competitions/:id'],
    [undefined, { competition, round: 1 }, 'GET /competitions/:competition/rounds/:round'],
    [undefined, { competition, entrant: world.entrant }, 'GET /competitions/:competition/calendar.ics'],
    ['competitionWarnings', { entrants: 9, settings: SETTINGS }],
    ['exportClubTable', { id: club, table: 'roster' }, 'GET /clubs/:id/tables/:table'],
    ['exportCompetitionTable', { id: competition, table: 'results' }, 'GET /competitions/:id/tables/:table'],
  ];
}

export function subscriptions({ battle, competition }: World): Example[] {
  return [
    ['battleUpdates', { battle, after: 1, viewer: 'blue' }],
    ['chatMessages', { battle, after: 0 }],
    ['competitionChanged', { competition, key: 'key' }],
  ];
}

/** Only what is listed here is ever sent. Nothing that takes an address, as a webhook does, may be added. */
export function changes(world: World): Example[] {
  const { club, competition, drafted, game, entrant, player, battle, closedBattle } = world;
  const terms = { ...BOTH_SIDES, dice: 'server', contribution: 'sample', pace: 400 };
  const [first, , second] = world.draftedEntrants;
  const games = 'POST /competitions/:competition/games/:game';
  return [
    [undefined, { input: { name: 'Sample Guest' } }, 'POST /guests'],
    ['renameGuest', { name: 'Sample Owner' }],
    [
      'signUp',
      { input: { username: `sample-${club.slice(0, 8)}`, password: PASSWORD, name: 'Sample', link: 'link' } },
    ],
    ['signIn', { input: { username: 'nobody', password: PASSWORD, bringGuest: false } }],
    ['recoverGuest', { token: 'token', leaveGuest: false }],
    ['resetPassword', { token: 'token', password: PASSWORD }],
    ['useLink', { token: 'token' }],
    ['claimSeat', { token: 'token', contribution: 'sample' }],
    [
      'createBattle',
      {
        input: {
          ...terms,
          scenario: 'farmhouse',
          club,
          visibility: 'club',
          table: 'mapped',
          options: [{ name: 'strayFire', value: 'true' }],
          clock: { seconds: 60, increment: 5 },
          red: { holder: 'invitation' },
        },
      },
      'POST /battles',
    ],
    ['forkBattle', { battle: closedBattle, input: { ...terms, seq: 3 } }, 'POST /battles/:battle/forks'],
    ['shareBattle', { battle, input: { club, visibility: 'club' } }, 'PUT /battles/:battle/sharing'],
    ['issueSeatToken', { battle, seat: 'blue' }, 'POST /battles/:battle/seats/:seat/token'],
    ['reissueInvitation', { battle, seat: 'red' }, 'POST /battles/:battle/seats/:seat/invitation'],
    ['offerSeat', { battle, seat: 'blue' }, 'POST /battles/:battle/seats/:seat/offer'],
    ['shareSeat', { battle, seat: 'blue' }, 'POST /battles/:battle/seats/:seat/sharing'],
    ['keepSeat', { battle, seat: 'blue' }, 'DELETE /battles/:battle/seats/:seat/offer'],
    ['sendMessage', { battle, input: { text: 'Sample', seat: 'blue' } }, 'POST /battles/:battle/chat'],
    ['addNote', { battle: closedBattle, input: { seq: 2, ...NOTE } }, 'POST /battles/:battle/notes'],
    ['changeNote', { id: world.note, input: NOTE }, 'PUT /notes/:id'],
    [
      'addPhoto',
      { battle: closedBattle, input: { seq: 2, caption: 'Sample', data: PHOTO } },
      'POST /battles/:battle/photos',
    ],
    ['deletePhoto', { id: club }, 'DELETE /photos/:id'],
    ['saveScenario', { id: world.savedScenario, input: { text: SCENARIO } }, 'PUT /saved-scenarios/:id'],
    ['updateClub', { id: club, input: CLUB }],
    ['inviteToClub', { club, role: 'member' }],
    ['createClaimLink', { player }],
    ['addPlayer', { club, input: PLAYER }],
    ['updatePlayer', { id: player, input: PLAYER }],
    ['removePlayer', { id: player }],
    ['setMemberRole', { club, member: player, role: 'organiser' }],
    ['createCompetition', { club, input: PLAN }],
    ['updateCompetition', { competition: drafted, input: PLAN }],
    ['enterPlayers', { competition, input: { entrants: [{ name: 'Sample Late', ...DETAILS }, { player }] } }],
    ['enterCompetition', { competition: drafted, side: 'Allies' }],
    ['updateEntrant', { competition, entrant, input: { ...DETAILS, seed: 2 } }],
    ['updateEntrant', { competition: drafted, entrant: first, input: { ...DETAILS, seed: 2 } }],
    ['checkIn', { competition, entrant, present: true }],
    ['dropEntrant', { competition, entrant, key: 'key' }],
    ['returnEntrant', { competition, entrant }],
    ['splitIntoDivisions', { competition: drafted, count: 2 }],
    ['challenge', { competition, opponent: world.opponent }],
    ['pairRound', { competition, round: 2, seed: 7 }],
    ['repairRound', { competition: drafted, round: 1, seed: 7 }],
    ['swapPlayers', { competition: drafted, round: 1, first, second }],
    ['moveGame', { competition: drafted, game: world.draftedGame, table: 2 }],
    ['publishRound', { competition, round: 2 }],
    ['discardRound', { competition, round: 2, reason: 'Sample' }],
    ['scheduleRound', { competition, round: 1, startsAt: IN_2100, deadline: IN_2100 + 1e8 }],
    ['setHalfPointBye', { competition, entrant, round: 2, given: true }],
    ['settleTie', { competition, entrants: [entrant] }],
    ['setRoundTimer', { competition, round: 1, action: 'start', addMinutes: 5 }],
    ['reportResult', { competition, game, input: RESULT }, `${games}/report`],
    ['confirmResult', { competition, game, input: RESULT }, `${games}/confirmation`],
    ['disputeResult', { competition, game, note: 'Sample' }],
    [
      'ruleResult',
      { competition, game, input: { result: RESULT, reason: 'Sample' } },
      'PUT /competitions/:competition/games/:game/result',
    ],
    ['startNextSeason', { competition, name: 'Sample Season' }],
  ];
}
