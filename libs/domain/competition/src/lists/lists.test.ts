import type { Outcome } from '../model/competition';
import { factionWinRates } from './faction-win-rates';
import { factionAmong, faultInList, obstacleToHandingIn, tidiedList, type Army } from './handing-in';
import { listRulesSchema, type ListRules } from './list-rules';
import { areFactionsRevealed, areListsRevealed, withoutDeadline, type ListProgress } from './secrecy';

const rules = (given: Partial<ListRules> = {}): ListRules =>
  listRulesSchema.parse({ ask: 'lists', ...given });
const EARLY: ListProgress = { now: 99, hasBegun: false, isFinished: false, isRevealedByOrganiser: false };
const DUE = { ...EARLY, now: 100 };
const BEGUN = { ...DUE, hasBegun: true };
const FINISHED = { ...BEGUN, isFinished: true };
const ARMY: Army = { faction: 'Orcs', points: 500, form: 'text', status: 'submitted', note: '', givenAt: 1 };

test.each([
  ['atOnce', [true, true, true, true]],
  ['deadline', [false, true, true, true]],
  ['firstRound', [false, false, true, true]],
  ['finish', [false, false, false, true]],
  ['organiser', [false, false, false, false]],
] as const)('lists and factions that are revealed at "%s"', (reveal, expected) => {
  const planned = rules({ reveal, deadline: 100 });
  const stages = [EARLY, DUE, BEGUN, FINISHED];
  expect(stages.map((stage) => areListsRevealed(planned, stage))).toEqual(expected);
  expect(stages.map((stage) => areFactionsRevealed(planned, stage))).toEqual(expected);
  expect(areFactionsRevealed({ ...planned, secretFactions: false }, EARLY)).toBe(true);
  expect(areListsRevealed(planned, { ...EARLY, isRevealedByOrganiser: true })).toBe(true);
});

test("a new season's lists are not revealed by the last season's deadline", () => {
  expect(areListsRevealed(withoutDeadline(rules({ reveal: 'deadline', deadline: 100 })), DUE)).toBe(false);
});

test.each<[string, Partial<ListRules>, ListProgress, Army | null, string | undefined]>([
  ['a change in time', { deadline: 100 }, EARLY, ARMY, undefined],
  ['a late list', { deadline: 100 }, DUE, null, 'lists-closed'],
  ['a returned list, late', { deadline: 100 }, BEGUN, { ...ARMY, status: 'returned' }, undefined],
  ['a change once paired', { reveal: 'finish' }, BEGUN, ARMY, 'list-locked'],
  ['a change once revealed', {}, { ...EARLY, isRevealedByOrganiser: true }, ARMY, 'list-locked'],
  ['a change to a list that was never secret', { reveal: 'atOnce' }, EARLY, ARMY, undefined],
  ["a late entrant's first list", {}, BEGUN, null, undefined],
])('%s', (_name, given, progress, present, code) => {
  expect(obstacleToHandingIn(rules(given), progress, present)?.code).toBe(code);
});

test('a list may cost the limit, and no more', () => {
  const fault = (points: number | null): string | undefined =>
    faultInList(rules({ pointsLimit: 500 }), { points, form: 'pdf' })?.message;
  expect([500, 505, null].map(fault)).toEqual([
    undefined,
    'At 505 points, the list is 5 over the limit of 500.',
    "Give the list's points. The limit is 500.",
  ]);
});

test("a faction takes the game's spelling, where the game has factions", () => {
  expect(factionAmong(['High Elves'], 'high  elves')).toBe('High Elves');
  expect(factionAmong(['High Elves'], 'Orcs')).toBeUndefined();
  expect(factionAmong([], 'orcs')).toBe('orcs');
});

test('a pasted list keeps its layout', () => {
  expect(tidiedList('\uFEFF\r\n  Guard (1\u00a0000 pts)\r\n\t• 5x Spear\0\r    ◦ Shield\r\n\r\n')).toBe(
    '  Guard (1\u00a0000 pts)\n\t• 5x Spear\n    ◦ Shield',
  );
});

test('win rates join spellings, and leave out mirror matches and forfeits', () => {
  const games: [string | null, string | null, Outcome, number][] = [
    ['Orcs', 'Elves', 'firstWon', 3],
    ['Elves', 'ORCS', 'draw', 1],
    [null, 'Elves', 'secondWon', 1],
    ['orcs', 'Orcs', 'firstWon', 2],
    ['Orcs', 'Elves', 'firstForfeited', 1],
    ['Dwarfs', 'Dwarfs', 'draw', 1],
  ];
  expect(
    factionWinRates(games.map(([first, second, outcome, count]) => ({ first, second, outcome, count }))),
  ).toEqual([
    { faction: 'Orcs', games: 4, wins: 3, draws: 1, losses: 0, mirrors: 2, winRate: 0.75 },
    { faction: 'Elves', games: 5, wins: 1, draws: 1, losses: 3, mirrors: 0, winRate: 0.2 },
    { faction: 'Dwarfs', games: 0, wins: 0, draws: 0, losses: 0, mirrors: 1, winRate: null },
  ]);
});
