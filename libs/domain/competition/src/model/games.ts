import type { Competition, Game, GameSide, Outcome, Result, Round } from './competition';
import type { FormatTraits } from './format-traits';

/** Whether the two really played. Forfeits count for no rating or win rate. */
export function isPlayed(outcome: Outcome): boolean {
  return outcome === 'firstWon' || outcome === 'secondWon' || outcome === 'draw';
}

export function isOpen({ second, result }: Game): boolean {
  return second !== null && result === null;
}

/** A bye that has a drawn result scores as a draw. */
export function isHalfPointBye({ second, result }: Pick<Game, 'second' | 'result'>): boolean {
  return second === null && result?.outcome === 'draw';
}

export function playersOf({ first, second }: Game): string[] {
  return second === null ? [first] : [first, second];
}

const OPPOSITE: Record<Outcome, Outcome> = {
  firstWon: 'secondWon',
  secondWon: 'firstWon',
  draw: 'draw',
  firstForfeited: 'secondForfeited',
  secondForfeited: 'firstForfeited',
  bothForfeited: 'bothForfeited',
};

/** The same result with the players the other way round. */
export function turnedRound({ outcome, firstVictoryPoints, secondVictoryPoints, scores }: Result): Result {
  return {
    outcome: OPPOSITE[outcome],
    firstVictoryPoints: secondVictoryPoints,
    secondVictoryPoints: firstVictoryPoints,
    ...(scores && {
      scores: scores.map(({ score, first, second }) => ({ score, first: second, second: first })),
    }),
  };
}

/** Both players' figures for `victoryPoints`, or for a named score. */
export function scoreIn(result: Result, key: string): [first: number, second: number] {
  if (key === 'victoryPoints') return [result.firstVictoryPoints, result.secondVictoryPoints];
  const named = result.scores?.find(({ score }) => score === key);
  return [named?.first ?? 0, named?.second ?? 0];
}

/** The result of a game that was not played, given who is at fault. If neither is singled out, both are. */
export function forfeitBy(isAtFault: (side: GameSide) => boolean): Result {
  const one = isAtFault('first') ? 'firstForfeited' : 'secondForfeited';
  const outcome = isAtFault('first') === isAtFault('second') ? 'bothForfeited' : one;
  return { outcome, firstVictoryPoints: 0, secondVictoryPoints: 0 };
}

export function byeFor(entrant: string, number: number): Game {
  return { number, first: entrant, second: null, table: null, result: null };
}

export function halfPointByeFor(entrant: string, number: number): Game {
  return {
    ...byeFor(entrant, number),
    result: { outcome: 'draw', firstVictoryPoints: 0, secondVictoryPoints: 0 },
  };
}

/** Those who are to have a half-point bye in the next round. */
export function sittingOut({ entrants, rounds }: Competition): Set<string> {
  const excused = entrants.filter(
    ({ active, halfPointByes }) => active && halfPointByes?.includes(rounds.length + 1),
  );
  return new Set(excused.map(({ id }) => id));
}

/** A new game. It is forfeited from the start by a player who has dropped. */
export function gameBetween([first, second]: [string, string], number: number, active: Set<string>): Game {
  const absent = { first: !active.has(first), second: !active.has(second) };
  return {
    number,
    first,
    second,
    table: null,
    result: absent.first || absent.second ? forfeitBy((side) => absent[side]) : null,
  };
}

export function activeIds({ entrants }: Competition): Set<string> {
  return new Set(entrants.filter(({ active }) => active).map(({ id }) => id));
}

export function mainRounds({ rounds }: Competition): Round[] {
  return rounds.filter(({ stage }) => stage === 'main');
}

export function isKnockoutRound({ stage }: Pick<Round, 'stage'>, format: FormatTraits): boolean {
  return stage === 'cut' || format.isKnockout;
}

export function knockoutRounds({ rounds }: Competition, format: FormatTraits): Round[] {
  return rounds.filter((round) => isKnockoutRound(round, format));
}

/** Whether the number of rounds that the organiser set has been published, or a cut has begun. */
export function isPastSetRounds(competition: Competition): boolean {
  const { settings, rounds } = competition;
  return mainRounds(competition).length >= settings.rounds || rounds.at(-1)?.stage === 'cut';
}
