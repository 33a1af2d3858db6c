import type { Competition, Entrant, Game, Outcome, Result } from '../model/competition';
import type { FormatTraits } from '../model/format-traits';
import { isHalfPointBye, isPlayed, mainRounds, playersOf, turnedRound } from '../model/games';
import type { Standing } from '../model/tables';

type Counts = Pick<Standing, 'wins' | 'draws' | 'losses' | 'byes' | 'forfeitWins' | 'forfeits' | 'missed'>;

/** What one round was to a player. The score is 1, a half or 0. */
export type RoundRecord = { score: number } & (
  | { kind: 'played' | 'forfeitWin' | 'forfeit'; opponent: Tally; victoryPoints: number }
  | { kind: 'bye' | 'halfPointBye' | 'missed' }
);

/** One entrant's record in the main stage. */
export interface Tally {
  entrant: Entrant;
  counts: Counts;
  /** Those of the byes that score as a draw. */
  halfPointByes: number;
  points: number;
  /** Points for each round in which the player has a result or a bye that scores. */
  pointsARound: number;
  victoryPoints: number;
  /** Games really played, scored 1, a half or 0. */
  played: { opponent: Tally; score: number }[];
  /** In order. Outside a Swiss, only the games that have a result. */
  rounds: RoundRecord[];
  isPaired: boolean;
}

const FOR_FIRST: Record<Outcome, keyof Counts> = {
  firstWon: 'wins',
  secondWon: 'losses',
  draw: 'draws',
  firstForfeited: 'forfeits',
  secondForfeited: 'forfeitWins',
  bothForfeited: 'forfeits',
};

export function firstPlayersScore(outcome: Outcome): number {
  return outcome === 'firstWon' ? 1 : outcome === 'draw' ? 0.5 : 0;
}

/** Sums of decimals that differ only by rounding must still tie. */
export function rounded(value: number): number {
  return Math.round(value * 1e6) / 1e6 || 0;
}

function addResult(tally: Tally, opponent: Tally, { outcome, firstVictoryPoints }: Result): void {
  tally.counts[FOR_FIRST[outcome]]++;
  tally.victoryPoints += firstVictoryPoints;
  const isWalkover = outcome === 'secondForfeited';
  const score = isWalkover ? 1 : firstPlayersScore(outcome);
  const kind = isPlayed(outcome) ? 'played' : isWalkover ? 'forfeitWin' : 'forfeit';
  tally.rounds.push({ kind, score, opponent, victoryPoints: firstVictoryPoints });
  if (kind === 'played') tally.played.push({ opponent, score });
}

function addGame(tallies: Map<string, Tally>, game: Game, scoresByes: boolean): void {
  const { first, second, result } = game;
  const [one, other] = [tallies.get(first), second === null ? undefined : tallies.get(second)];
  for (const tally of [one, other]) if (tally) tally.isPaired = true;
  if (one && second === null) {
    one.counts.byes++;
    if (!scoresByes) return;
    if (isHalfPointBye(game)) one.halfPointByes++;
    one.rounds.push(isHalfPointBye(game) ? { kind: 'halfPointBye', score: 0.5 } : { kind: 'bye', score: 1 });
  }
  if (!one || !other || !result) return;
  addResult(one, other, result);
  addResult(other, one, turnedRound(result));
}

export function talliesOf(competition: Competition, { scoresByes }: FormatTraits): Map<string, Tally> {
  const { points } = competition.settings;
  const rounds = mainRounds(competition);
  const tallies = new Map<string, Tally>();
  for (const entrant of competition.entrants) {
    const counts = {
      wins: 0,
      draws: 0,
      losses: 0,
      byes: 0,
      forfeitWins: 0,
      forfeits: 0,
      missed: 0,
    };
    tallies.set(entrant.id, {
      entrant,
      counts,
      halfPointByes: 0,
      points: 0,
      pointsARound: 0,
      victoryPoints: 0,
      played: [],
      rounds: [],
      isPaired: false,
    });
  }

  for (const { games } of rounds) {
    for (const game of games) addGame(tallies, game, scoresByes);
    if (!scoresByes) continue;
    const paired = new Set(games.flatMap(playersOf));
    for (const [id, tally] of tallies) {
      if (paired.has(id)) continue;
      tally.counts.missed++;
      tally.rounds.push({ kind: 'missed', score: 0 });
    }
  }

  for (const tally of tallies.values()) {
    const { wins, draws, losses, forfeitWins, forfeits, missed } = tally.counts;
    const byes = scoresByes ? tally.counts.byes : 0;
    const earned =
      (wins + forfeitWins) * points.win +
      (draws + tally.halfPointByes) * points.draw +
      losses * points.loss +
      (byes - tally.halfPointByes) * points.bye +
      forfeits * points.forfeit;
    tally.points = rounded(earned + missed * points.missed);
    tally.pointsARound = earned / Math.max(1, wins + draws + losses + forfeitWins + forfeits + byes);
  }
  return tallies;
}
