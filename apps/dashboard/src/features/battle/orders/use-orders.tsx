import type { Answer, Question, Seat } from '@sandtable/battle';
import { useCallback, useRef, useState, type ReactNode } from 'react';
import { asTrouble } from '../../../api/client';
import type { GiveOrder, OrderOutcome } from '../../../games/game-ui';
import { Dialog, Notice, RuleLink } from '../../../ui';
import type { Feed } from '../feed/feed';
import { QuestionCard } from './question-card';
import { ReasonDialog } from './reason-dialog';
import { sendOrder } from './send-order';

const NOT_GIVEN: OrderOutcome = { accepted: false, message: null };

type Asking =
  | { question: Question; settle(answer: Answer | null): void }
  | { question: null; settle(reason: string | null): void };

export interface Orders {
  giveOrder: GiveOrder;
  busy: boolean;
  /** The refusal, the wait for a connection, and the dialogs that an order needs. */
  feedback: ReactNode;
}

export function useOrders(feed: Feed, seat: Seat | null): Orders {
  const [progress, setProgress] = useState<'idle' | 'sending' | 'offline'>('idle');
  const [refusal, setRefusal] = useState<{ message: string; rule?: string } | null>(null);
  const [asking, setAsking] = useState<Asking | null>(null);
  const underWay = useRef(false);

  const giveOrder = useCallback<GiveOrder>(
    async (order, extras) => {
      const seen = feed.current().latest;
      if (!seat || !seen || underWay.current) return NOT_GIVEN;
      underWay.current = true;
      setRefusal(null);
      setProgress('sending');
      const refuse = (why: { message: string; rule?: string }): OrderOutcome => {
        setRefusal(why);
        return { accepted: false, message: why.message };
      };
      try {
        const needsReason = seat === 'umpire' && !extras?.reason;
        const reason = needsReason
          ? await new Promise<string | null>((settle) => setAsking({ question: null, settle }))
          : extras?.reason;
        if (reason === null) return NOT_GIVEN;
        for (const answers: Answer[] = []; ;) {
          setAsking(null);
          const verdict = await sendOrder(feed, { seat, order, answers, reason, seen }, () =>
            setProgress('offline'),
          );
          if (verdict.__typename === 'OrderAccepted') {
            feed.take(verdict, { atOnce: true });
            return { accepted: true };
          }
          if (verdict.__typename !== 'AnswerNeeded') return refuse(verdict);
          const answer = await new Promise<Answer | null>((settle) =>
            setAsking({ question: verdict.question, settle }),
          );
          if (!answer) return NOT_GIVEN;
          answers.push(answer);
        }
      } catch (error) {
        return refuse({ message: asTrouble(error).message });
      } finally {
        underWay.current = false;
        setAsking(null);
        setProgress('idle');
      }
    },
    [feed, seat],
  );

  const feedback = (
    <>
      {progress === 'offline' && (
        <Notice tone="warning">Your order will be sent as soon as the connection is back.</Notice>
      )}
      {refusal && (
        <Notice tone="danger" onDismiss={() => setRefusal(null)}>
          {refusal.message} {refusal.rule && <RuleLink rule={refusal.rule} />}
        </Notice>
      )}
      {asking?.question === null && <ReasonDialog onReason={asking.settle} />}
      {asking?.question && (
        <Dialog title={asking.question.title} onClose={() => asking.settle(null)}>
          <QuestionCard question={asking.question} onAnswer={asking.settle} />
        </Dialog>
      )}
    </>
  );
  return { giveOrder, busy: progress !== 'idle', feedback };
}
