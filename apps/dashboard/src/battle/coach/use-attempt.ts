import { isRefusal, situationOf, type Typed } from '@sandtable/battle';
import type { AnswerJudgement, Coaching, Mistake, Replay } from '@sandtable/review';
import { useEffect, useRef, useState } from 'react';
import { asRequestError } from '../../api/client';
import type { GiveOrder } from '../../games/game-ui';
import { askCoach } from './ask-coach';

export type Attempt =
  | { stage: 'open'; refusal?: string }
  | { stage: 'judging' }
  | { stage: 'judged'; orders: Typed[]; judgement: AnswerJudgement }
  | { stage: 'shown' };

/** A puzzle's progress. Its `giveOrder` has the order judged, and never carries it out. */
export function useAttempt(
  replay: Replay,
  mistake: Mistake,
  calibration: Coaching['calibration'],
): { attempt: Attempt; giveOrder: GiveOrder; goTo(stage: 'open' | 'shown'): void } {
  const [attempt, setAttempt] = useState<Attempt>({ stage: 'open' });
  const judging = useRef<AbortController>(null);
  useEffect(() => () => judging.current?.abort(), []);

  const giveOrder: GiveOrder = async (order) => {
    judging.current?.abort();
    const { signal } = (judging.current = new AbortController());
    const { ruleset } = replay;
    const situation = situationOf(ruleset, replay.battleAt(mistake.seq - 1), mistake.side);
    setAttempt({ stage: 'judging' });
    await askCoach(
      { name: 'judge', ruleset: ruleset.id, situation, mistake, order, calibration },
      signal,
    ).then(
      (judgement) =>
        setAttempt(
          isRefusal(judgement)
            ? { stage: 'open', refusal: judgement.message }
            : { stage: 'judged', orders: [order], judgement },
        ),
      (error: unknown) =>
        signal.aborted || setAttempt({ stage: 'open', refusal: asRequestError(error).message }),
    );
    return { accepted: false, message: null };
  };

  function goTo(stage: 'open' | 'shown'): void {
    judging.current?.abort();
    setAttempt({ stage });
  }
  return { attempt, giveOrder, goTo };
}
