import { counted, groupBy } from '@sandtable/battle';
import type { Competition, Game, Round, Warning } from '../model/competition';
import { isHalfPointBye, isOpen, playersOf } from '../model/games';
import { pointsTable } from '../standings/points-table';
import { tiesOf } from '../standings/ties';
import { areClubMates, bringSameSide, History, meetings, type Past } from './history';
import { divisionOf } from './round-robin';

const NOTABLE_IMBALANCE = 3;

function warnIf(isSo: boolean, kind: Warning['kind'], players: Past[], rest: string): Warning[] {
  if (!isSo) return [];
  const names = players.map(({ entrant }) => entrant.name).join(' and ');
  return [{ kind, message: `${names} ${rest}.`, entrants: players.map(({ entrant }) => entrant.id) }];
}

function seatWarnings(player: Past, side: number, { table }: Game): Warning[] {
  const lead = (player.balance + side) * side;
  const isLopsided = player.side === null && lead >= NOTABLE_IMBALANCE;
  const which = side > 0 ? 'first' : 'second';
  return [
    ...warnIf(
      isLopsided,
      'sideBalance',
      [player],
      `will have had the ${which} side ${lead} times more than the other`,
    ),
    ...warnIf(
      table !== null && player.tables.includes(table),
      'repeatTable',
      [player],
      `has played on table ${table} before`,
    ),
  ];
}

function swissWarnings(competition: Competition, draft: Round, history: History): Warning[] {
  const { clubMatesApart, points } = competition.settings;
  const scores = new Map(pointsTable(competition).map((line) => [line.entrant, line.points]));
  return draft.games.flatMap(({ first, second, result }) => {
    if (isHalfPointBye({ second, result })) return [];
    const one = history.of(first);
    if (second === null)
      return warnIf(one.byes > 0, 'repeatBye', [one], `has already had ${counted(one.byes, 'bye')}`);
    const other = history.of(second);
    const gap = Math.round(100 * Math.abs((scores.get(first) ?? 0) - (scores.get(second) ?? 0))) / 100;
    const areKeptApart = draft.number <= clubMatesApart && areClubMates(one, other);
    return [
      ...warnIf(meetings(one, other) > 0, 'rematch', [one, other], 'have met before, so this is a rematch'),
      ...warnIf(
        gap > Math.abs(points.win - points.loss),
        'scoreGap',
        [one, other],
        `are ${counted(gap, 'point')} apart`,
      ),
      ...warnIf(bringSameSide(one, other), 'sameSide', [one, other], `both bring ${one.entrant.side}`),
      ...warnIf(areKeptApart, 'clubMates', [one, other], `are both from ${one.entrant.club}`),
    ];
  });
}

function roundRobinWarnings(competition: Competition, draft: Round, history: History): Warning[] {
  return draft.games.flatMap(({ first, second }) => {
    if (second === null) return [];
    const [one, other] = [history.of(first), history.of(second)];
    const isAcross = divisionOf(competition, one.entrant) !== divisionOf(competition, other.entrant);
    return [
      ...warnIf(
        meetings(one, other) >= competition.settings.legs,
        'rematch',
        [one, other],
        'owe each other no game, so this is a rematch',
      ),
      ...warnIf(isAcross, 'field', [one, other], 'are in different divisions'),
    ];
  });
}

/** The field may have changed since the draft was made. */
function fieldWarnings(
  competition: Competition,
  draft: Round,
  history: History,
  everyonePlays: boolean,
): Warning[] {
  const seats = groupBy(
    draft.games.flatMap((game) => playersOf(game).map((id) => ({ id, game }))),
    ({ id }) => id,
  );
  return competition.entrants.flatMap(({ id, active }) => {
    const [player, places] = [[history.of(id)], seats.get(id) ?? []];
    const rest = places[0]?.game.result ? 'has dropped, and forfeits' : 'has dropped, but is paired';
    return [
      ...warnIf(places.length > 1, 'field', player, 'is paired more than once'),
      ...warnIf(places.length > 0 && !active, 'field', player, rest),
      ...warnIf(
        places.length === 0 && active && everyonePlays,
        'field',
        player,
        'is not paired, and will miss the round',
      ),
    ];
  });
}

export function tieWarnings(competition: Competition): Warning[] {
  return tiesOf(competition).flatMap(({ message, entrants, chosen }) =>
    chosen ? [] : [{ kind: 'tie' as const, message, entrants }],
  );
}

const WEIGHT: Warning['kind'][] = [
  'tie',
  'field',
  'rematch',
  'repeatBye',
  'scoreGap',
  'sameSide',
  'sideBalance',
  'clubMates',
  'repeatTable',
];

/** What is amiss in a draft of the next round, however it was made, the weightiest first. */
export function draftWarnings(competition: Competition, draft: Round): Warning[] {
  const { format } = competition.settings;
  const history = new History(competition);
  const isSwiss = format === 'swiss' && draft.stage === 'main';
  return [
    ...fieldWarnings(competition, draft, history, isSwiss || draft.number === 1),
    ...(draft.stage === 'cut' ? tieWarnings(competition) : []),
    ...(isSwiss ? swissWarnings(competition, draft, history) : []),
    ...(format === 'roundRobin' || format === 'league'
      ? roundRobinWarnings(competition, draft, history)
      : []),
    ...draft.games
      .filter(isOpen)
      .flatMap((game) =>
        playersOf(game).flatMap((id, seat) => seatWarnings(history.of(id), seat === 0 ? 1 : -1, game)),
      ),
  ].sort((a, b) => WEIGHT.indexOf(a.kind) - WEIGHT.indexOf(b.kind));
}
