// A change to the scoring once there are values. None of them may be lost, or come to mean something else.
import type { Result } from '../model/competition';
import { refused, type Verdict } from '../model/verdict';
import type { EventScore, Scoring } from '../model/scoring';
import { isVoted } from '../model/scoring-rules';
import { SCORING_LIMITS } from '../model/limits';
import { ifOutOfRange } from '../results/named-scores';
import type { Scorecard } from './scorecards';

function misfit(score: EventScore, was: EventScore | undefined, cards: Scorecard[]): string | undefined {
  const marks = cards.flatMap((card) => card.marks).filter((mark) => mark.score === score.key);
  const votes = cards.flatMap((card) => card.votes).filter((vote) => vote.score === score.key);
  if (marks.length + votes.length > 0 && was && was.kind !== score.kind)
    return `${was.name} has been given already, so who gives it cannot change. Add another score instead.`;
  const given = isVoted(score) ? votes.map(({ mark }) => mark ?? 0) : marks.map(({ value }) => value);
  if (given.some((mark) => mark > score.max)) return `${score.name} already has a mark above ${score.max}.`;
  if (votes.some(({ to }) => to.length > score.choices.length))
    return `${score.name} already has a vote with more choices than that.`;
  return undefined;
}

/** The wanted scoring, in which a score that has values and was left out is listed as removed. */
export function rescored(
  present: Scoring,
  wanted: Scoring,
  results: Result[],
  cards: Scorecard[],
): Verdict<Scoring> {
  const ofGames = [...present.gameScores, ...present.removedGameScores];
  const ofEvent = [...present.eventScores, ...present.removedEventScores];
  const keysOf = (values: { score: string }[]): Set<string> => new Set(values.map(({ score }) => score));
  const left = <Score extends { key: string }>(known: Score[], kept: Score[], used: Set<string>): Score[] =>
    known.filter(({ key }) => used.has(key) && !kept.some((score) => score.key === key));
  const removedGameScores = left(
    ofGames,
    wanted.gameScores,
    keysOf(results.flatMap(({ scores }) => scores ?? [])),
  );
  const removedEventScores = left(
    ofEvent,
    wanted.eventScores,
    keysOf(cards.flatMap(({ marks, votes }) => [...marks, ...votes])),
  );
  const problem = [
    ...wanted.eventScores.map((score) =>
      misfit(
        score,
        ofEvent.find(({ key }) => key === score.key),
        cards,
      ),
    ),
    ...wanted.gameScores.map(
      (score) =>
        results.some((result) => ifOutOfRange(score, result)) &&
        `${score.name} already has a result outside 0 to ${score.max}.`,
    ),
    Math.max(removedGameScores.length, removedEventScores.length) > SCORING_LIMITS.scores &&
      `At most ${SCORING_LIMITS.scores} scores of a kind can be removed while they have values.`,
  ].find((each) => typeof each === 'string');
  return problem
    ? refused('badScore', problem)
    : { ok: true, value: { ...wanted, removedGameScores, removedEventScores } };
}
