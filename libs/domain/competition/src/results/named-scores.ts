// What the scoring makes of a result as it was sent.
import type { Result } from '../model/competition';
import { refused, type Refused, type Verdict } from '../model/verdict';
import { isPlayed, scoreIn } from '../model/games';
import type { GameScore } from '../model/scoring';
import { scoringOf } from '../model/scoring-rules';
import type { Settings } from '../model/settings';
import { leadIn } from '../scoring/game-points';

/** The outcome that the scores give: by the table of margins, or else by victory points. */
export function outcomeByScores(settings: Pick<Settings, 'scoring'>, result: Result): Result['outcome'] {
  const { margins, marginOf } = scoringOf(settings);
  const lead = leadIn(result, margins.length > 0 ? marginOf : 'victoryPoints');
  if (lead === 0 || margins.findLast(({ from }) => from <= Math.abs(lead))?.isDraw) return 'draw';
  return lead > 0 ? 'firstWon' : 'secondWon';
}

/** Whether the winner is behind. Under a table of margins, whether they have no lead in its score. */
export function isAgainstTheScores(settings: Pick<Settings, 'scoring'>, result: Result): boolean {
  const { margins, marginOf } = scoringOf(settings);
  if (result.outcome !== 'firstWon' && result.outcome !== 'secondWon') return false;
  const sign = result.outcome === 'firstWon' ? 1 : -1;
  return margins.length > 0
    ? sign * leadIn(result, marginOf) <= 0
    : sign * leadIn(result, 'victoryPoints') < 0;
}

/** With the outcome that a table of margins gives. A win against the scores, as by a concession, stays one. */
export function byMargins(settings: Pick<Settings, 'scoring'>, result: Result): Result {
  const stands =
    scoringOf(settings).margins.length === 0 ||
    !isPlayed(result.outcome) ||
    isAgainstTheScores(settings, result);
  return stands ? result : { ...result, outcome: outcomeByScores(settings, result) };
}

export function ifOutOfRange({ key, name, max }: GameScore, result: Result): Refused | undefined {
  const wrong = scoreIn(result, key).find((value) => max !== null && (value < 0 || value > max));
  return wrong === undefined
    ? undefined
    : refused('badScore', `${name} goes from 0 to ${max}, so it cannot be ${wrong}.`);
}

/**
 * A result as it is to be stored. If it leaves out `scores`, it has those of the one that it confirms or corrects.
 * So it has for any score that the settings no longer ask for.
 */
export function checkedResult(settings: Settings, sent: Result, known: Result | null): Verdict<Result> {
  const { gameScores, removedGameScores } = scoringOf(settings);
  const { scores: given, ...plain } = sent;
  const keys = (given ?? []).map(({ score }) => score);
  const all = [...gameScores, ...removedGameScores];
  const stray = keys.find((key, index) => keys.indexOf(key) < index || !all.some((each) => each.key === key));
  if (stray !== undefined)
    return refused('badScore', `"${stray}" is given twice, or is no game score of this competition.`);
  const scores = all.flatMap((score) => {
    const isAsked = given && gameScores.includes(score);
    const source = isAsked ? sent : isPlayed(sent.outcome) ? known : null;
    const [first, second] = source ? scoreIn(source, score.key) : [0, 0];
    return first === 0 && second === 0 ? [] : [{ score: score.key, first, second }];
  });
  const result = scores.length > 0 ? { ...plain, scores } : plain;
  const refusal = gameScores.map((score) => ifOutOfRange(score, result)).find(Boolean);
  return refusal ?? { ok: true, value: byMargins(settings, result) };
}
