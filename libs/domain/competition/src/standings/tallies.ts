import type { Competition, Entrant, Outcome, Result } from '../model/competition';
import { isHalfPointBye, isPlayed, mainRounds, turnedRound } from '../model/games';
import type { Standing } from '../model/tables';

type Counts = Pick<Standing, 'wins' | 'draws' | 'losses' | 'byes' | 'forfeitWins' | 'forfeits' | 'missed'>;

/** One entrant's record in the main stage. */
export interface Tally {
  entrant: Entrant;
  counts: Counts;
  /** Those of the byes that score as a draw. */
  halfPointByes: number;
  points: number;
  /** Points for each round in which he has a result or a bye that scores. */
  pointsARound: number;
  victoryPoints: number;
  /** Games really played, scored 1, a half or 0. */
  played: { opponent: Tally; score: number }[];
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
  if (isPlayed(outcome)) tally.played.push({ opponent, score: firstPlayersScore(outcome) });
}

export function talliesOf(competition: Competition): Map<string, Tally> {
  const { format, points } = competition.settings;
  const isSwiss = format === 'swiss';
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
      missed: isSwiss ? rounds.length : 0,
    };
    tallies.set(entrant.id, {
      entrant,
      counts,
      halfPointByes: 0,
      points: 0,
      pointsARound: 0,
      victoryPoints: 0,
      played: [],
      isPaired: false,
    });
  }

  for (const { first, second, result } of rounds.flatMap(({ games }) => games)) {
    const [one, other] = [tallies.get(first), second === null ? undefined : tallies.get(second)];
    for (const tally of [one, other]) {
      if (tally) tally.isPaired = true;
      if (tally && isSwiss) tally.counts.missed--;
    }
    if (one && second === null) one.counts.byes++;
    if (one && isSwiss && isHalfPointBye({ second, result })) one.halfPointByes++;
    if (!one || !other || !result) continue;
    addResult(one, other, result);
    addResult(other, one, turnedRound(result));
  }

  for (const tally of tallies.values()) {
    const { wins, draws, losses, forfeitWins, forfeits, missed } = tally.counts;
    const byes = isSwiss ? tally.counts.byes : 0;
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
