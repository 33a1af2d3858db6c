import { diceQuestion, type RollRequest, type Typed } from '@sandtable/battle';
import type { ReactNode } from 'react';
import { QuestionCard } from '../real-table';
import type { Orders } from './use-orders';

/** The card for an order's first roll, shown before the order is given. Its dice go with the order. */
export function rollAheadFor({ giveOrder, keeping, busy }: Orders, turn: number) {
  return function rollAhead(order: Typed, roll: RollRequest): ReactNode {
    const question = diceQuestion(roll);
    return (
      <QuestionCard
        {...{ question, turn, keeping, busy }}
        card={`${question.title} ${question.fields[0]?.label}`}
        onAnswer={(answer) => void giveOrder(order, { answers: [answer] })}
      />
    );
  };
}
