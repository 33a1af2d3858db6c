import { groupBy, mostOf } from '@sandtable/battle';
import { cheapestMatching, pairsApart, type Pair } from '../matching/cheapest-matching';
import type { Competition, Game } from '../model/competition';
import type { FormatTraits } from '../model/format-traits';
import { activeIds, byeFor, gameBetween, halfPointByeFor, playersOf, sittingOut } from '../model/games';
import { scoringOf } from '../model/scoring-rules';
import { byLot } from '../model/starting-order';
import { pointsTable } from '../scoring/points-table';
import { History, inSideOrder, type PlayerHistory } from './history';
import { swissCosts, type Contender } from './swiss-costs';

const NEIGHBOURS = [1, 2, 3, 5, 8, 13, 21];

/** The players to pair, the highest score first. */
export function swissField(competition: Competition, format: FormatTraits, history: History): Contender[] {
  const isSeeded = competition.rounds.length === 0 && competition.settings.seeding !== 'random';
  const table = pointsTable(competition, format);
  // Where wins come first, one is worth more than any gap in points.
  const perWin = scoringOf(competition.settings).winsFirst
    ? 4 * mostOf(table, ({ points }) => Math.abs(points)) + 1
    : 0;
  const lines = table.map((line, index) => ({
    player: history.of(line.entrant),
    score: Math.round(line.points * 100) + Math.ceil(perWin) * 100 * line.roundsWon,
    place: isSeeded ? index : line.place,
  }));
  const excused = sittingOut(competition);
  const active = lines.filter(({ player }) => player.entrant.active && !excused.has(player.entrant.id));
  // Somebody who has just arrived came to play, and has the last claim on the bye.
  const present = new Set(competition.rounds.at(-1)?.games.flatMap(playersOf));
  const isNew = ({ entrant }: PlayerHistory): number => Number(!present.has(entrant.id));
  const claims = active.toSorted(
    (a, b) => isNew(a.player) - isNew(b.player) || a.player.byes - b.player.byes || b.place - a.place,
  );
  const equalClaims = [
    ...groupBy(claims, ({ player, place }) => `${isNew(player)} ${player.byes} ${place}`).values(),
  ];
  const contenders = new Map(
    equalClaims.flatMap((group, byeRank) =>
      group.map(({ player, score }): [string, Contender] => [player.entrant.id, { player, score, byeRank }]),
    ),
  );
  const order = isSeeded
    ? active.map(({ player }) => player.entrant)
    : byLot(competition, `round ${competition.rounds.length + 1}`);
  return order.flatMap(({ id }) => contenders.get(id) ?? []).sort((a, b) => b.score - a.score);
}

function likelyPairs(field: Contender[], isFirstRound: boolean): Pair[] {
  const count = field.length;
  const byes = count % 2 === 1 ? field.map((_, index): Pair => [count - 1 - index, count]) : [];
  // Where nothing else decides, the first round sets the top half against the bottom half.
  const halves = isFirstRound ? [Math.floor(count / 2)] : [];
  return [...byes, ...pairsApart(count, [...halves, ...NEIGHBOURS])];
}

export function swissGames(competition: Competition, format: FormatTraits, history: History): Game[] {
  const { rounds, settings } = competition;
  const field = swissField(competition, format, history);
  const pairs = cheapestMatching({
    ...swissCosts(field, rounds.length < settings.clubMatesApart),
    likely: likelyPairs(field, rounds.length === 0),
  });
  const active = activeIds(competition);
  const isBye = ([, second]: Pair): number => Number(second === field.length);
  const games = pairs
    .sort((a, b) => isBye(a) - isBye(b))
    .map(([a, b], index) => {
      const [higher, lower] = [(field[a] as Contender).player, field[b]?.player];
      if (!lower) return byeFor(higher.entrant.id, index + 1);
      return gameBetween(
        index % 2 === 0 ? inSideOrder(higher, lower) : inSideOrder(lower, higher),
        index + 1,
        active,
      );
    });
  return [
    ...games,
    ...[...sittingOut(competition)].map((id, at) => halfPointByeFor(id, games.length + at + 1)),
  ];
}
