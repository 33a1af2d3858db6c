// What a player may vote on, and whether a vote is in order.
import { counted } from '@sandtable/battle';
import type { Competition } from '../model/competition';
import { refused, type Verdict } from '../model/verdict';
import type { EventScore } from '../model/scoring';
import { scoringOf } from '../model/scoring-rules';
import { meetingsOf, opponentsIn, type Vote } from './scorecards';

export interface Ballot {
  score: EventScore;
  /** For a mark: the round whose opponent is the one candidate. */
  round: number | null;
  candidates: string[];
}

export function ballotsOf(competition: Competition, voter: string): Ballot[] {
  const meetings = meetingsOf(competition).get(voter) ?? [];
  const others = competition.entrants.map(({ id }) => id).filter((id) => id !== voter);
  return scoringOf(competition.settings).eventScores.flatMap((score): Ballot[] => {
    if (score.kind === 'judged' || meetings.length === 0) return [];
    if (score.kind === 'opponentMark')
      return meetings.flatMap(({ round, opponent }) =>
        opponent ? [{ score, round, candidates: [opponent] }] : [],
      );
    const candidates = score.kind === 'favouriteOpponent' ? opponentsIn(meetings) : others;
    return candidates.length > 0 ? [{ score, round: null, candidates }] : [];
  });
}

export function isOnBallot(vote: Pick<Vote, 'score' | 'round'>, { score, round }: Ballot): boolean {
  return vote.score === score.key && vote.round === round;
}

export function checkedVote(competition: Competition, voter: string, sent: Vote): Verdict<Vote> {
  const ballot = ballotsOf(competition, voter).find((each) => isOnBallot(sent, each));
  if (!ballot)
    return refused('badVote', 'You have no such vote. A mark needs the round of a game that you played.');
  const { score, round, candidates } = ballot;
  const { mark, to } = sent;
  if (round !== null) {
    return mark !== null && mark >= 0 && mark <= score.max
      ? { ok: true, value: { ...sent, to: candidates } }
      : refused('badVote', `Give a mark from 0 to ${score.max} for ${score.name}.`);
  }
  if (to.includes(voter)) return refused('badVote', 'You cannot vote for yourself.');
  if (to.length === 0 || to.length > score.choices.length || new Set(to).size < to.length)
    return refused(
      'badVote',
      `${score.name} takes up to ${counted(score.choices.length, 'choice')}, with nobody named twice.`,
    );
  if (!to.every((id) => candidates.includes(id)))
    return refused(
      'badVote',
      `Choose ${score.kind === 'favouriteOpponent' ? 'somebody whom you have played' : 'another entrant'}.`,
    );
  return { ok: true, value: { ...sent, mark: null } };
}
