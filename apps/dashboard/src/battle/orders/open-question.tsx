import type { BattleView, Side } from '@sandtable/battle';
import type { ReactNode } from 'react';
import { Button } from '../../ui';
import { QuestionCard } from '../real-table';
import type { Entry } from '../feed/feed';
import { commonPrompt } from './prompts';
import type { Orders } from './use-orders';

interface OpenQuestionProps {
  state: BattleView;
  entries: readonly Entry[];
  side: Side;
  sideName: string;
  orders: Orders;
}

/** The card for what this side is asked: by an order that it is giving, or by one that is suspended. */
export function OpenQuestion({ state, entries, side, sideName, orders }: OpenQuestionProps): ReactNode {
  const { asking, keeping, sending: busy, giveOrder } = orders;
  const common = { keeping, busy, sideName, turn: state.moment.turn };
  if (asking) {
    return (
      <QuestionCard {...common} question={asking.question} card={asking.card} onAnswer={asking.settle}>
        <Button tone="quiet" size="large" disabled={busy} onClick={() => asking.settle(null)}>
          {asking.isFirst ? 'Cancel' : 'Back'}
        </Button>
      </QuestionCard>
    );
  }
  const prompt = commonPrompt(state, side, 'QuestionPrompt');
  // An offer or a request does not ask the question anew, so it must not clear the card.
  const askedBy = entries.findLast(({ events }) =>
    events.some(({ event }) => event.type === 'QuestionAsked' || event.type === 'TakenBack'),
  );
  return (
    prompt && (
      <QuestionCard
        {...common}
        question={prompt.question}
        card={String(askedBy?.seq)}
        onAnswer={({ replies }) => giveOrder({ type: 'Answer', replies })}
      />
    )
  );
}
