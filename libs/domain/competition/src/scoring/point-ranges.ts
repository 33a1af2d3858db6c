// How far a game's points can range under the settings, and how far they have.
import { sumOf } from '@sandtable/battle';
import type { Competition } from '../model/competition';
import { isPlayed, mainRounds } from '../model/games';
import type { Bonus, Scoring } from '../model/scoring';
import { inRound, scoringOf } from '../model/scoring-rules';
import type { Settings } from '../model/settings';
import { averageOf } from './arithmetic';
import { bonusFor, gamePoints, isGraded } from './game-points';

/** The least and the most that a bonus can give. */
function rangeOf(bonus: Bonus, { gameScores }: Scoring): number[] {
  const most = gameScores.find(({ key }) => key === bonus.score)?.max ?? Infinity;
  const least = bonus.aspect === 'difference' ? -most : 0;
  const figures = [least, most, ...bonus.steps.map(({ from }) => from).filter((from) => from <= most)];
  const earned = figures.map((figure) => bonusFor(bonus, figure) || 0);
  return [Math.min(...earned), Math.max(...earned)];
}

/** The most that one game can give. It is infinite while a bonus has no limit. */
export function mostGamePoints(settings: Settings): number {
  const scoring = scoringOf(settings);
  const { margins, bonuses, mostPoints } = scoring;
  const base = Math.max(
    ...(margins.length > 0 ? margins.map(({ leader }) => leader) : [settings.points.win]),
  );
  const extra = sumOf(bonuses, (bonus) => {
    const [least = 0, most = 0] = rangeOf(bonus, scoring);
    const taken =
      bonus.fromOpponent && bonus.after.includes('loss') && bonus.aspect !== 'difference' ? least : 0;
    return (bonus.after.includes('win') ? most : 0) - taken;
  });
  return Math.min(base + extra, mostPoints ?? Infinity);
}

function playedPoints(competition: Competition): [number, number][] {
  return mainRounds(competition).flatMap(({ number, games }) =>
    games.flatMap(({ second, result }) =>
      second !== null && result && isPlayed(result.outcome)
        ? [gamePoints(inRound(competition.settings, number), result)]
        : [],
    ),
  );
}

/** Half way between a win and a loss. Where points are graded, the average of the games so far. */
export function middlingPoints(competition: Competition): number {
  const { settings } = competition;
  return isGraded(scoringOf(settings))
    ? averageOf(playedPoints(competition).flat())
    : (settings.points.win + settings.points.loss) / 2;
}

/** How far one game can put two players apart: by the settings, or as far as any game has. */
export function widestSwing(competition: Competition): number {
  const { settings } = competition;
  const scoring = scoringOf(settings);
  const { leader, trailer } = scoring.margins.at(-1) ?? {
    leader: settings.points.win,
    trailer: settings.points.loss,
  };
  const pairs = isGraded(scoring) ? playedPoints(competition) : [];
  return pairs.reduce(
    (widest, [one, other]) => Math.max(widest, Math.abs(one - other)),
    Math.abs(leader - trailer),
  );
}
