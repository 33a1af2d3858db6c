import { newClub } from '@sandtable/test-kit/server';
import {
  EVERYONE,
  MEMBERS,
  ORGANISERS,
  PEOPLE,
  type Role,
  type Row,
  type Rows,
} from '../../identity/permissions/testing/table';
import { FIRST_WON, gameOf, keyIn, TestEvent, WITH_BATTLES } from './event';

const ROUTE = '/api/v1/competitions/:id';

export const rows: Rows = async ({ server, club }) => {
  const { member } = club;
  const open = await newClub(server);

  /** In its first round, with `member` against a player who has no account. */
  async function running(plan: object = {}) {
    const event = await TestEvent.open(server, club, 'A', { ...WITH_BATTLES, ...plan });
    await event.do('enterPlayers', { input: { entrants: [{ player: member.playerId }] } });
    const game = gameOf(await event.next(), 'A');
    const [other, own] = (await event.read()).entrants;
    return {
      event,
      competition: event.id,
      game: game.id,
      own: own!.id,
      other: other!.id,
      key: keyIn(other!.link!),
    };
  }

  const usual = await running();
  const { competition, game } = usual;
  const { hallLink, calendarLink, widgetKey } = await usual.event.read();
  const [hallKey, calendarKey] = [keyIn(hallLink!), keyIn(calendarLink)];
  const draft = await TestEvent.draft(server, club, { visibility: 'public' });
  const hidden = await TestEvent.open(server, club, 'A', { visibility: 'private' });
  const spoilt = await running({ createBattles: false });

  const readers: [when: string, id: string, allowed: readonly Role[], key?: string][] = [
    ['for the club', competition, MEMBERS],
    ['public', (await TestEvent.open(server, club, 'A', { visibility: 'public' })).id, EVERYONE],
    ['private', hidden.id, ORGANISERS],
    [
      'private, with the member in it',
      (await running({ visibility: 'private', createBattles: false })).competition,
      MEMBERS,
    ],
    ['a draft', draft.id, ORGANISERS],
    ["a draft, with the hall's key", draft.id, ORGANISERS, keyIn((await draft.read()).hallLink!)],
    ["an entrant's key", competition, EVERYONE, usual.key],
    ["the hall's key", competition, EVERYONE, hallKey],
    ["the calendar's key", competition, MEMBERS, calendarKey],
    ["a widget's key", competition, EVERYONE, widgetKey!],
    ["another competition's key", hidden.id, ORGANISERS, usual.key],
  ];
  const reading = readers.flatMap(([when, id, allowed, key], index): Row[] => {
    const request = { args: { id, competition: id, key, round: 1 }, query: key && `key=${key}` };
    const others = [
      { graphql: 'competitionChanged', rest: `GET ${ROUTE}/calendar.ics` },
      { rest: `GET ${ROUTE}/standings` },
      { rest: `GET ${ROUTE}/rounds/:round` },
    ];
    return [{ graphql: 'competition', rest: `GET ${ROUTE}` }, ...(index === 0 ? others : [])].map(
      (operation) => ({ ...operation, when, allowed, request }),
    );
  });

  const organising = (graphql: string, args: object = {}, rest?: string): Row => ({
    graphql,
    rest,
    allowed: ORGANISERS,
    request: {
      args: { competition: spoilt.competition, ...args },
      params: { id: spoilt.competition, ...args },
    },
  });

  /** By account only the member may; the other player's key will do for anybody, and no other key for a stranger. */
  const playing = (graphql: string, args: object = {}, rest?: string): Row[] =>
    ([[['member']], [EVERYONE, usual.key], [['member'], hallKey]] as [Role[], string?][]).map(
      ([allowed, key]) => ({
        graphql,
        rest,
        allowed,
        when: key && (key === hallKey ? "the hall's key" : "an entrant's key"),
        request: {
          args: { competition, game, key, ...args },
          params: { id: competition, game },
          query: key && `key=${key}`,
        },
      }),
    );

  const records = (
    graphql: string | undefined,
    rest: string,
    field: 'club' | 'player',
    query?: string,
  ): Row[] =>
    [club, open].map((each) => {
      const id = field === 'club' ? each.id : each.member.playerId;
      const request = { args: { [field]: id, ruleset: 'duel' }, params: { id }, query };
      return { graphql, rest: `GET /api/v1${rest}`, allowed: each === club ? MEMBERS : EVERYONE, request };
    });

  const round = { round: 1 };
  return [
    ...reading,
    { graphql: 'competitions', rest: 'GET /api/v1/competitions', allowed: EVERYONE },
    { graphql: 'comingCompetitions', rest: 'GET /api/v1/coming-competitions', allowed: EVERYONE },
    { graphql: 'myGames', rest: 'GET /api/v1/my-games', allowed: EVERYONE },
    { graphql: 'competitionWarnings', allowed: EVERYONE, request: { args: { settings: {}, entrants: 4 } } },
    ...records('playerRecord', '/players/:id/record', 'player'),
    ...records(undefined, '/players/:id/games', 'player'),
    ...records('ratings', '/clubs/:id/ratings', 'club', 'ruleset=duel'),
    ...records('winRates', '/clubs/:id/win-rates', 'club', 'ruleset=duel'),

    {
      graphql: 'createCompetition',
      allowed: ORGANISERS,
      request: { args: { club: club.id, input: draft.plan } },
    },
    organising('updateCompetition', { input: spoilt.event.plan }),
    ...['deleteCompetition', 'openCompetition', 'finishCompetition', 'reopenCompetition', 'dropAbsent'].map(
      (name) => organising(name),
    ),
    organising('startNextSeason', { name: 'Sample Season' }),
    organising('enterPlayers', { input: { entrants: [{ name: 'A' }] } }),
    organising('updateEntrant', { entrant: spoilt.other, input: {} }),
    organising('splitIntoDivisions', { count: 2 }),
    organising('setCheckInOpen', { open: true }),
    ...['returnEntrant', 'renewEntrantLink', 'checkIn', 'dropEntrant'].map((name) =>
      organising(name, { entrant: spoilt.other }),
    ),
    ...['pairRound', 'repairRound', 'discardRound', 'publishRound', 'scheduleRound', 'setRoundTimer'].map(
      (name) => organising(name, round),
    ),
    organising('swapPlayers', { ...round, first: spoilt.own, second: spoilt.other }),
    organising('setHalfPointBye', { ...round, entrant: spoilt.other }),
    organising('settleTie', { entrants: [spoilt.own, spoilt.other] }),
    organising('swapSides', { game: spoilt.game }),
    organising('moveGame', { game: spoilt.game, table: 2 }),
    organising('callTimeOnGame', { game: spoilt.game, when: 'now' }),
    organising('callTimeOnRound', { ...round, when: 'now' }),
    organising(
      'ruleResult',
      { game: spoilt.game, input: { result: FIRST_WON } },
      `PUT ${ROUTE}/games/:game/result`,
    ),
    organising('forfeitOverdue', round),
    organising('setMarks', { input: { marks: [] } }),
    organising('addAdjustment', { entrant: spoilt.other, input: { points: -1, reason: 'Late' } }),
    organising('showScores', { shown: true }),
    {
      graphql: 'removeAdjustment',
      allowed: ORGANISERS,
      request: async () => {
        const args = { competition: spoilt.competition, entrant: spoilt.own };
        await spoilt.event.do('addAdjustment', { ...args, input: { points: 1, reason: 'Early' } });
        const card = (await spoilt.event.read()).scorecards.find(({ entrant }) => entrant === spoilt.own);
        return { args: { ...args, adjustment: card!.adjustments[0]!.id } };
      },
    },
    ...playing('castVote', { input: { score: 'sportsmanship' } }),

    { graphql: 'enterCompetition', allowed: MEMBERS, request: { args: { competition } } },
    {
      graphql: 'enterCompetition',
      when: 'private',
      allowed: ORGANISERS,
      request: { args: { competition: hidden.id } },
    },
    {
      graphql: 'enterCompetition',
      when: 'a draft',
      allowed: [],
      request: { args: { competition: draft.id } },
    },
    ...['checkIn', 'dropEntrant'].map((graphql) => ({
      graphql,
      when: 'oneself',
      allowed: MEMBERS,
      request: { args: { competition: spoilt.competition, entrant: spoilt.own } },
    })),
    ...(
      [
        [EVERYONE, hallKey],
        [[], calendarKey],
        [[], widgetKey],
        [[], usual.key],
      ] as [Role[], string][]
    ).map(([allowed, key]) => ({
      graphql: 'claimEntrant',
      allowed,
      request: { args: { competition, entrant: usual.other, key } },
    })),
    ...(
      [
        [EVERYONE, usual.key],
        [[], hallKey],
      ] as [Role[], string][]
    ).map(([allowed, key]) => ({
      graphql: 'releaseEntrant',
      allowed,
      request: { args: { competition, entrant: usual.other, key } },
    })),
    organising('cancelClaim', { entrant: spoilt.other }),
    organising('setClaimsOpen', { open: true }),
    organising('renewHallLink'),
    organising('renewWidgetKey'),
    { graphql: 'renewCalendarLinks', allowed: MEMBERS, request: { args: { competition } } },
    ...playing('takeSeat').map((row) => (row.allowed === EVERYONE ? { ...row, allowed: PEOPLE } : row)),
    ...playing('declareReady'),
    ...playing('challenge', { opponent: usual.other }),
    ...playing('disputeResult', {}, `POST ${ROUTE}/games/:game/dispute`),
    ...playing('confirmResult', { input: FIRST_WON }, `POST ${ROUTE}/games/:game/confirmation`),
    ...playing('reportResult', { input: FIRST_WON }, `POST ${ROUTE}/games/:game/report`),
    ...playing('forfeitGame'),
  ];
};
