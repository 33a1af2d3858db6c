import { sumOf } from '@sandtable/battle';
import type { Competition, Entrant, Game, Outcome, Result } from '../model/competition';
import type { FormatTraits } from '../model/format-traits';
import { isHalfPointBye, isPlayed, mainRounds, playersOf, turnedRound } from '../model/games';
import { inRound, scoringOf } from '../model/scoring-rules';
import type { Settings } from '../model/settings';
import type { Standing } from '../model/tables';
import { averageOf, rounded, toPlaces } from './arithmetic';
import { gamePoints, usualPoints } from './game-points';

type Counts = Pick<Standing, 'wins' | 'draws' | 'losses' | 'byes' | 'forfeitWins' | 'forfeits' | 'missed'>;

/** What one round was to a player. The score is 1, a half or 0, and the result has them as its first player. */
export type RoundRecord = { score: number } & (
  | { kind: 'played' | 'forfeitWin' | 'forfeit'; opponent: Tally; result: Result; points: number }
  | { kind: 'bye' | 'halfPointBye' | 'missed' }
);

/** One entrant's record in the main stage. */
export interface Tally {
  entrant: Entrant;
  counts: Counts;
  /** From the rounds alone, so that a penalty costs the player's opponents no tie-break. */
  points: number;
  /** Points for each round in which the player has a result or a bye that scores. */
  pointsARound: number;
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

function addResult(tally: Tally, opponent: Tally, result: Result, points: number): void {
  const { outcome } = result;
  tally.counts[FOR_FIRST[outcome]]++;
  const isWalkover = outcome === 'secondForfeited';
  const score = isWalkover ? 1 : firstPlayersScore(outcome);
  const kind = isPlayed(outcome) ? 'played' : isWalkover ? 'forfeitWin' : 'forfeit';
  tally.rounds.push({ kind, score, opponent, result, points });
  if (kind === 'played') tally.played.push({ opponent, score });
}

function addGame(tallies: Map<string, Tally>, game: Game, settings: Settings, scoresByes: boolean): void {
  const { first, second, result } = game;
  const [one, other] = [tallies.get(first), second === null ? undefined : tallies.get(second)];
  for (const tally of [one, other]) if (tally) tally.isPaired = true;
  if (one && second === null) {
    one.counts.byes++;
    if (!scoresByes) return;
    one.rounds.push(isHalfPointBye(game) ? { kind: 'halfPointBye', score: 0.5 } : { kind: 'bye', score: 1 });
  }
  if (!one || !other || !result) return;
  const points = gamePoints(settings, result);
  addResult(one, other, result, points[0]);
  addResult(other, one, turnedRound(result), points[1]);
}

function byePoints({ rounds }: Tally, settings: Settings): number {
  const played = rounds.flatMap((round) => (round.kind === 'played' ? round.points : []));
  return scoringOf(settings).averageByes && played.length > 0
    ? toPlaces(averageOf(played), 2)
    : settings.points.bye;
}

export function talliesOf(competition: Competition, { scoresByes }: FormatTraits): Map<string, Tally> {
  const { settings } = competition;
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
      points: 0,
      pointsARound: 0,
      played: [],
      rounds: [],
      isPaired: false,
    });
  }

  for (const { number, games } of rounds) {
    const rules = inRound(settings, number);
    for (const game of games) addGame(tallies, game, rules, scoresByes);
    if (!scoresByes) continue;
    const paired = new Set(games.flatMap(playersOf));
    for (const [id, tally] of tallies) {
      if (paired.has(id)) continue;
      tally.counts.missed++;
      tally.rounds.push({ kind: 'missed', score: 0 });
    }
  }

  for (const tally of tallies.values()) {
    const { missed } = tally.counts;
    const unplayed = { bye: byePoints(tally, settings), halfPointBye: usualPoints(settings).draw, missed: 0 };
    const earned = rounded(
      sumOf(tally.rounds, (round) => ('points' in round ? round.points : unplayed[round.kind])),
    );
    tally.points = rounded(earned + missed * settings.points.missed);
    tally.pointsARound = earned / Math.max(1, tally.rounds.length - missed);
  }
  return tallies;
}
