import type { ApolloClient } from '@apollo/client';
import { randomInt, randomUUID } from 'node:crypto';
import {
  GiveDocument,
  TurnDocument,
  type OrderInput,
  type PromptFieldsFragment,
} from './operations.generated';

interface Choice {
  prompt: PromptFieldsFragment;
  orders: OrderInput[];
}

const pick = <Item>(items: Item[]): Item => items[randomInt(items.length)];

/** The bot's mind, and the part to improve: `state`, `routes` and `odds` are fields of the battle too. */
function choose(choices: Choice[]): OrderInput | undefined {
  for (const { prompt } of choices) {
    if (prompt.__typename === 'TakeBackRequestPrompt') return { answerTakeBack: { accept: true } };
    if (prompt.__typename === 'DrawOfferPrompt') return { answerDraw: { accept: false } };
  }
  const due = choices.filter(({ prompt }) => prompt.required);
  return due.length > 0 ? pick(pick(due).orders) : undefined;
}

async function give(
  client: ApolloClient,
  battle: string,
  order: OrderInput,
  expectedSeq: number,
): Promise<void> {
  const idempotencyKey = randomUUID();
  // With typed dice, each roll comes back as a question. An empty answer leaves it to the server.
  for (let answered = 0; ; answered++) {
    const answers = Array.from({ length: answered }, () => ({ replies: [] }));
    const { data } = await client.mutate({
      mutation: GiveDocument,
      variables: { battle, input: { order, expectedSeq, idempotencyKey, answers } },
      fetchPolicy: 'no-cache',
    });
    const outcome = data?.giveOrder;
    if (outcome?.__typename === 'OrderAccepted')
      return outcome.entry.events.forEach(({ sentence }) => console.log(sentence));
    // The battle has moved on since the bot looked.
    if (outcome?.code === 'stale-order' || outcome?.code === 'out-of-time') return;
    if (outcome?.__typename !== 'AnswerNeeded') throw new Error(outcome?.message);
  }
}

export async function takeTurn(client: ApolloClient, battle: string): Promise<void> {
  for (;;) {
    const { data } = await client.query({
      query: TurnDocument,
      variables: { battle },
      fetchPolicy: 'network-only',
    });
    const candidates = data?.battle.__typename === 'Battle' ? data.battle.candidates : null;
    const order = candidates && choose(candidates.choices);
    if (!order) return;
    await give(client, battle, order, candidates.seq);
  }
}
