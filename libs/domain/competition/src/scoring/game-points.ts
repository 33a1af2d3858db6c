import { sumOf } from '@sandtable/battle';
import type { Result } from '../model/competition';
import { isPlayed, scoreIn, turnedRound } from '../model/games';
import type { Bonus, Margin, Scoring } from '../model/scoring';
import { scoringOf } from '../model/scoring-rules';
import type { Settings } from '../model/settings';
import { rounded, toPlaces } from './arithmetic';

/** All of the settings that a game's points depend on. */
export type PointRules = Pick<Settings, 'points' | 'scoring'>;

type Went = Bonus['after'][number];

function wentFor({ outcome }: Result): Went {
  return outcome === 'firstWon' ? 'win' : outcome === 'draw' ? 'draw' : 'loss';
}

export function leadIn(result: Result, score: string): number {
  const [own, other] = scoreIn(result, score);
  return rounded(own - other);
}

/** The row that a lead reaches. Where the outcome says otherwise, as after a concession, the nearest that fits it. */
function marginFor(margins: Margin[], lead: number, isDraw: boolean): Margin | undefined {
  const fitting = margins.filter((margin) => margin.isDraw === isDraw);
  return fitting.findLast(({ from }) => from <= lead) ?? fitting[0];
}

function basePoints(settings: PointRules, result: Result): number {
  const { margins, marginOf } = scoringOf(settings);
  const went = wentFor(result);
  if (margins.length === 0) return settings.points[went];
  const lead = leadIn(result, marginOf);
  const isLeader = went === 'draw' ? lead >= 0 : went === 'win';
  const margin = marginFor(margins, isLeader ? lead : -lead, went === 'draw');
  return margin?.[isLeader ? 'leader' : 'trailer'] ?? settings.points[went];
}

/** What a figure earns, whatever the outcome. */
export function bonusFor({ each, per, cap, steps }: Bonus, figure: number): number {
  const earned =
    steps.length > 0
      ? (steps.findLast(({ from }) => from <= figure)?.points ?? 0)
      : each * (per === null ? figure : Math.trunc(rounded(figure / per)));
  return cap === null ? earned : Math.max(-cap, Math.min(cap, earned));
}

function firstPlayersBonus(bonus: Bonus, result: Result): number {
  if (!bonus.after.includes(wentFor(result))) return 0;
  const [own, other] = scoreIn(result, bonus.score);
  const figures = { for: own, against: other, difference: own - other, ratio: own / Math.max(1, other) };
  return bonusFor(bonus, rounded(figures[bonus.aspect]));
}

/** What a draw and a win by forfeit are worth where there is no game to go by. */
export function usualPoints(settings: PointRules): { draw: number; forfeitWin: number } {
  const { margins, forfeitWin } = scoringOf(settings);
  return {
    draw: margins[0]?.leader ?? settings.points.draw,
    forfeitWin: forfeitWin ?? margins.at(-1)?.leader ?? settings.points.win,
  };
}

/** Whether a game's points depend on more than who won. */
export function isGraded(scoring: Scoring): boolean {
  return [scoring, ...scoring.roundTables].some(
    ({ margins, bonuses }) => margins.length + bonuses.length > 0,
  );
}

function firstPlayersPoints(settings: PointRules, result: Result, turned: Result): number {
  if (result.outcome === 'secondForfeited') return usualPoints(settings).forfeitWin;
  if (!isPlayed(result.outcome)) return settings.points.forfeit;
  const { bonuses, mostPoints } = scoringOf(settings);
  const earned = sumOf(
    bonuses,
    (bonus) => firstPlayersBonus(bonus, result) - (bonus.fromOpponent ? firstPlayersBonus(bonus, turned) : 0),
  );
  return toPlaces(Math.min(basePoints(settings, result) + earned, mostPoints ?? Infinity), 2);
}

/** The one place where the result of a game between two players becomes points. They are whole hundredths. */
export function gamePoints(settings: PointRules, result: Result): [first: number, second: number] {
  const turned = turnedRound(result);
  return [firstPlayersPoints(settings, result, turned), firstPlayersPoints(settings, turned, result)];
}
