import type { GameSide, Refused } from '..';
import { result } from '../testing/events';
import {
  canBeOverdue,
  effectOf,
  effectOfRuling,
  isPastDeadline,
  overdueResult,
  SILENCE_MS,
  type Attendance,
  type GameState,
  type Statement,
} from '.';

const NOW = 10 * SILENCE_MS;
const [WIN, LOSS, SLIP] = [result('firstWon', 5, 2), result('secondWon', 1, 4), result('firstWon', 2, 5)];

const open: GameState = {
  number: 1,
  first: 'A',
  second: 'B',
  table: null,
  result: null,
  claim: null,
  claimedBy: null,
  claimedAt: null,
  disputeNote: null,
};
const reported: GameState = { ...open, claim: WIN, claimedBy: 'first', claimedAt: new Date(NOW) };
const disputed: GameState = { ...reported, claimedAt: null, disputeNote: 'No' };
const GAMES = { open, reported, disputed, settled: { ...open, result: WIN }, bye: { ...open, second: null } };

const inAWord = (effect: { ok: true; type: string } | Refused) => (effect.ok ? effect.type : effect.code);

test.each<[keyof typeof GAMES, GameSide, Statement, string]>([
  ['open', 'first', { type: 'report', result: WIN }, 'reported'],
  ['open', 'first', { type: 'report', result: SLIP }, 'againstScores'],
  ['open', 'first', { type: 'report', result: SLIP, despiteScores: true }, 'reported'],
  ['open', 'second', { type: 'forfeit' }, 'settled'],
  ['reported', 'first', { type: 'report', result: WIN }, 'nothing'],
  ['reported', 'first', { type: 'confirm', result: WIN }, 'noReport'],
  ['reported', 'second', { type: 'report', result: WIN }, 'settled'],
  ['reported', 'second', { type: 'report', result: LOSS }, 'alreadyReported'],
  ['reported', 'second', { type: 'confirm', result: LOSS }, 'reportChanged'],
  ['reported', 'second', { type: 'dispute', note: 'No' }, 'disputed'],
  ['reported', 'second', { type: 'forfeit' }, 'alreadyReported'],
  ['disputed', 'second', { type: 'dispute', note: 'No' }, 'nothing'],
  ['disputed', 'second', { type: 'confirm', result: WIN }, 'settled'],
  ['settled', 'second', { type: 'confirm', result: WIN }, 'nothing'],
  ['bye', 'first', { type: 'forfeit' }, 'bye'],
])('%s game, %s player, %j: %s', (state, side, statement, expected) => {
  expect(inAWord(effectOf(statement, GAMES[state], side, false))).toBe(expected);
});

test('players can change neither a settled game nor one that a battle will settle', () => {
  const report = { type: 'report', result: LOSS } as const;
  expect(effectOf(report, GAMES.settled, 'second', false)).toMatchObject({ ok: false, code: 'settled' });
  expect(effectOf(report, open, 'second', true)).toMatchObject({ ok: false, code: 'inBattle' });
});

test('an organiser needs a reason to change a result or to settle a dispute', () => {
  const ruled = (reason: string) =>
    [reported, disputed, GAMES.settled].map((game) =>
      inAWord(effectOfRuling({ result: LOSS, reason }, game, null, NOW)),
    );
  expect(ruled('')).toEqual(['entered', 'reasonNeeded', 'reasonNeeded']);
  expect(ruled('Misread')).toEqual(['entered', 'entered', 'corrected']);
});

test('a result cannot be cleared once the deadline has passed', () => {
  const cleared = (deadline: number) =>
    inAWord(effectOfRuling({ result: null, reason: 'Replay' }, GAMES.settled, new Date(deadline), NOW));
  expect([NOW, NOW + 1].map(cleared)).toEqual(['deadlinePassed', 'cleared']);
});

test('a report at the last minute has a day for its answer, and a dispute waits for an organiser', () => {
  const isPast = (game: GameState, wait: number) => isPastDeadline(game, new Date(NOW), NOW + wait);
  expect([isPast(open, 0), isPast(reported, SILENCE_MS - 1), isPast(reported, SILENCE_MS)]).toEqual([
    true,
    false,
    true,
  ]);
  expect([reported, disputed].map(canBeOverdue)).toEqual([true, false]);
});

const waiting = (ms: number): Attendance => ({
  present: [],
  battle: { isPlaying: true, updatedAt: NOW - ms, waitingFor: ['first'] },
});

test.each<[string, GameState, Attendance, string | undefined]>([
  ['an unanswered report stands', reported, { present: [] }, 'firstWon'],
  ['the absent player forfeits', open, { present: ['first'] }, 'secondForfeited'],
  ['both forfeit if both were ready', open, { present: ['first', 'second'] }, 'bothForfeited'],
  ['whoever kept its battle waiting for a day forfeits', open, waiting(SILENCE_MS), 'firstForfeited'],
  ['a battle that is going on is left to end', open, waiting(SILENCE_MS - 1), undefined],
])('when a game is overdue, %s', (_, game, attendance, outcome) => {
  expect(overdueResult(game, attendance, NOW)?.result.outcome).toBe(outcome);
});
