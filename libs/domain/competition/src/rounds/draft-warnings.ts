import { groupBy } from '@sandtable/battle';
import { formatOf } from '../formats/formats';
import type { Competition, Game, Round, Warning } from '../model/competition';
import { isOpen, playersOf } from '../model/games';
import { History, type PlayerHistory } from '../pairing/history';
import { warnIf } from '../pairing/warnings';
import { tiesOf } from '../standings/ties';

const NOTABLE_IMBALANCE = 3;

function seatWarnings(player: PlayerHistory, side: number, { table }: Game): Warning[] {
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
  const format = formatOf(competition.settings.format);
  const history = new History(competition);
  const isCut = draft.stage === 'cut';
  return [
    ...fieldWarnings(competition, draft, history, (format.scoresByes && !isCut) || draft.number === 1),
    ...(isCut ? tieWarnings(competition) : (format.draftWarnings?.(competition, draft, history) ?? [])),
    ...draft.games
      .filter(isOpen)
      .flatMap((game) =>
        playersOf(game).flatMap((id, seat) => seatWarnings(history.of(id), seat === 0 ? 1 : -1, game)),
      ),
  ].sort((a, b) => WEIGHT.indexOf(a.kind) - WEIGHT.indexOf(b.kind));
}
