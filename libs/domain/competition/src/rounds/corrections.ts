import { mostOf } from '@sandtable/battle';
import { formatOf } from '../formats/formats';
import type { Competition, Game, Result, Round, Warning } from '../model/competition';
import { refused, type Verdict } from '../model/verdict';
import { activeIds, isOpen, knockoutRounds, playersOf } from '../model/games';
import { currentBracket } from '../pairing/bracket';
import { History } from '../pairing/history';
import { cutSeeds, knockoutGames } from '../pairing/knockout';

export interface Correction {
  /** Every round as it now stands. */
  rounds: Round[];
  /** Later knockout games that changed players, came or went. Any result or battle of theirs is void. */
  reseated: { round: number; game: number }[];
  warnings: Warning[];
}

const playersKey = (game: Game | undefined): string => JSON.stringify(game && playersOf(game).sort());
const warning = (message: string, entrants: string[] = []): Warning => ({
  kind: 'bracket',
  message,
  entrants,
});

function withRound(competition: Competition, changed: Round): Competition {
  return {
    ...competition,
    rounds: competition.rounds.map((round) => (round.number === changed.number ? changed : round)),
  };
}

/** A cut follows corrected Swiss standings until one of its games has a result. */
function reseeded(before: Competition, after: Competition): [Competition, Warning[]] {
  const format = formatOf(after.settings.format);
  const [first] = knockoutRounds(after, format);
  if (first?.stage !== 'cut') return [after, []];
  const eligible = new Set([...activeIds(after), ...first.seeds]);
  const seeds = cutSeeds(after, format, eligible);
  if (seeds.join() === cutSeeds(before, format, eligible).join()) return [after, []];
  if (first.games.some(({ result }) => result)) {
    return [
      after,
      [warning('The Swiss standings have changed, but the cut is under way and keeps its seeds.')],
    ];
  }
  return [
    withRound(after, { ...first, seeds }),
    [warning('The Swiss standings have changed, so the cut is seeded again.')],
  ];
}

/** The round with the players whom the bracket now sends to it. Games that keep their players stay as they are. */
function reseat(competition: Competition, round: Round): Round {
  const column = currentBracket(competition, formatOf(competition.settings.format)).find(
    (each) => each.round === round.number,
  );
  const history = new History({ ...competition, rounds: competition.rounds.slice(0, round.number - 1) });
  const standing = new Map(round.games.map((game) => [game.number, game]));
  let lastTable = mostOf(round.games, ({ table }) => table ?? 0);
  const games = (column ? knockoutGames(competition, column, history) : []).map((game) => {
    const old = standing.get(game.number);
    if (old && playersKey(old) === playersKey(game)) return old;
    return isOpen(game) ? { ...game, table: old?.table ?? ++lastTable } : game;
  });
  return { ...round, games };
}

function changedGames(before: Round, after: Round): { game: number; old: Game | undefined }[] {
  const [olds, news] = [before, after].map(({ games }) => new Map(games.map((game) => [game.number, game])));
  return [...new Set([...before.games, ...after.games].map(({ number }) => number))]
    .filter((game) => olds?.get(game) !== news?.get(game))
    .map((game) => ({ game, old: olds?.get(game) }));
}

/**
 * Enters or corrects a result, and carries it through any knockout rounds that are already published. A game whose
 * player is no longer known goes, and comes back with the result that names them. Published Swiss rounds stand.
 */
export function correctResult(
  competition: Competition,
  roundNumber: number,
  gameNumber: number,
  result: Result | null,
): Verdict<Correction> {
  const round = competition.rounds.find(({ number }) => number === roundNumber);
  const game = round?.games.find(({ number }) => number === gameNumber);
  if (!round || !game) return refused('notFound', `Round ${roundNumber} has no game ${gameNumber}.`);
  if (game.second === null) return refused('notAllowed', 'A bye has no result.');

  const games = round.games.map((each) => (each === game ? { ...game, result } : each));
  const [start, warnings] = reseeded(competition, withRound(competition, { ...round, games }));
  const nameOf = (id: string): string | undefined =>
    competition.entrants.find((each) => each.id === id)?.name;
  const reseated: Correction['reseated'] = [];
  let current = start;
  for (const later of knockoutRounds(start, formatOf(start.settings.format)).filter(
    ({ number }) => number > roundNumber,
  )) {
    const fresh = reseat(current, later);
    current = withRound(current, fresh);
    for (const { game, old } of changedGames(later, fresh)) {
      reseated.push({ round: later.number, game });
      if (!old?.result) continue;
      const names = playersOf(old).map(nameOf).join(' and ');
      warnings.push(
        warning(`The game of ${names} in round ${later.number} no longer counts.`, playersOf(old)),
      );
    }
  }
  return { ok: true, value: { rounds: [...current.rounds], reseated, warnings } };
}
