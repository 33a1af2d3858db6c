import { keyedStream, type Random } from '@sandtable/battle';
import type { z } from 'zod';
import {
  isOpen,
  pairNextRound,
  settingsSchema,
  type Competition,
  type Entrant,
  type Game,
  type Outcome,
  type Result,
  type Round,
  type Verdict,
} from '..';

type Rules = z.input<typeof settingsSchema>;

export function entrant(id: string, details: Partial<Entrant> = {}): Entrant {
  return { id, name: id, club: null, side: null, rating: null, division: 1, active: true, ...details };
}

export function result(outcome: Outcome, firstVictoryPoints = 0, secondVictoryPoints = 0): Result {
  return { outcome, firstVictoryPoints, secondVictoryPoints };
}

const SIGNS: Record<string, Outcome> = {
  '>': 'firstWon',
  '<': 'secondWon',
  '=': 'draw',
  '>>': 'secondForfeited',
  '<<': 'firstForfeited',
  '!': 'bothForfeited',
};

/** "A>B" is a win, "A=B:5:3" a draw with victory points, "A>>B" B's forfeit, "A!B" a double one, "A-B" open, "A" a bye. */
function gameOf(text: string, index: number): Game {
  const [, first, sign, second, one = 0, other = 0] = /^(\w+)(?:([-<>=!]+)(\w+)(?::(\d+):(\d+))?)?$/.exec(
    text,
  )!;
  const outcome = SIGNS[sign ?? ''];
  const table = second ? index + 1 : null;
  return {
    number: index + 1,
    first: first!,
    second: second ?? null,
    table,
    result: outcome ? result(outcome, +one, +other) : null,
  };
}

export function roundOf(games: string, number: number): Round {
  return { number, stage: 'main', seeds: [], games: games.split(' ').map(gameOf) };
}

/** The field is a count (P1, P2...), a word with a letter for each player, or a list. Seeding is by entry. */
export function event(
  field: number | string | Entrant[],
  rules: Rules = {},
  rounds: string[] = [],
): Competition {
  const names = typeof field === 'number' ? Array.from({ length: field }, (_, at) => `P${at + 1}`) : field;
  return {
    settings: settingsSchema.parse({ seeding: 'entry', ...rules }),
    seed: 1,
    entrants: [...names].map((each) => (typeof each === 'string' ? entrant(each) : each)),
    rounds: rounds.map((games, index) => roundOf(games, index + 1)),
  };
}

export function valueOf<Value>(verdict: Verdict<Value>): Value {
  if (!verdict.ok) throw new Error(verdict.message);
  return verdict.value;
}

export const draft = (competition: Competition): Round => valueOf(pairNextRound(competition));

/** Who meets, whatever their sides and tables: "A-B C-D E". */
export function meetingsIn({ games }: Round): string {
  return games
    .map(({ first, second }) => (second ? [first, second].sort().join('-') : first))
    .sort()
    .join(' ');
}

export function change(competition: Competition, id: string, details: Partial<Entrant>): Competition {
  const isKnown = competition.entrants.some((each) => each.id === id);
  const entrants = competition.entrants.map((each) => (each.id === id ? { ...each, ...details } : each));
  return { ...competition, entrants: isKnown ? entrants : [...entrants, entrant(id, details)] };
}

export type Decide = (game: Game) => Result | null;

const earlierNameWins: Decide = ({ first, second }) =>
  result(first.localeCompare(second!, 'en', { numeric: true }) < 0 ? 'firstWon' : 'secondWon');

export const randomOf = (seed: number): Random => keyedStream(String(seed), 'test');

export function atRandom(random: Random): Decide {
  const usual: Outcome[] = [
    'firstWon',
    'secondWon',
    'firstWon',
    'secondWon',
    'firstWon',
    'secondWon',
    'draw',
  ];
  return () =>
    result(
      random.pick(random.below(20) === 0 ? Object.values(SIGNS) : usual),
      random.below(9),
      random.below(9),
    );
}

export function publish(
  competition: Competition,
  round: Round,
  decide: Decide = earlierNameWins,
): Competition {
  const games = round.games.map((game) => (isOpen(game) ? { ...game, result: decide(game) } : game));
  return { ...competition, rounds: [...competition.rounds, { ...round, games }] };
}

/** Pairs and plays so many rounds, or all that are left. */
export function play(start: Competition, rounds = Infinity, decide: Decide = earlierNameWins): Competition {
  let competition = start;
  for (let count = 0; count < rounds; count++) {
    const next = pairNextRound(competition);
    if (!next.ok) break;
    competition = publish(competition, next.value, decide);
  }
  return competition;
}
