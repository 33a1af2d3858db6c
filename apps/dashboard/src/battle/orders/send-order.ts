import type { Answer, BattleView, Question, Seat, Typed } from '@sandtable/battle';
import { spellOrder, withoutAliases } from '@sandtable/game-graphql';
import { changeWithoutKey } from '../../api/client';
import { newKey } from '../../api/idempotency';
import { persistently } from '../../api/retry';
import type { Feed, Update } from '../feed/feed';

const MOST_CONFLICTS = 5;
const ALWAYS_STAND = ['Concede', 'OfferDraw', 'EndBattle', 'SetAwayOrder'];

export type Verdict =
  | ({ __typename: 'OrderAccepted' } & Update)
  | { __typename: 'AnswerNeeded'; question: Question }
  | { __typename: 'Refused' | 'Conflict' | 'NotFound' | 'Forbidden'; message: string; rule?: string };

/** An order from the tap that gives it until the server has judged it. It is plain JSON, so it can outlast the page. */
export interface Sending {
  seat: Seat;
  order: Typed;
  answers: Answer[];
  reason: string | undefined;
  idempotencyKey: string;
  /** The entry that the player was looking at, and what it left them to decide. */
  seenSeq: number;
  decision: string;
}

function decisionIn({ prompts, moment, request }: BattleView, seat: Seat, order: Typed): string {
  return JSON.stringify([
    moment,
    order.type.startsWith('Answer') && request,
    prompts.filter(
      (prompt) =>
        prompt.seat === seat &&
        (prompt.required || (order.type === 'TakeBack' && prompt.type === 'TakeBackPrompt')),
    ),
  ]);
}

export function newSending(seat: Seat, order: Typed, reason: string | undefined, seen: BattleView): Sending {
  const decision = decisionIn(seen, seat, order);
  return { seat, order, answers: [], reason, idempotencyKey: newKey(), seenSeq: seen.seq, decision };
}

/** Whether an order still means what it did, though the opponent has, say, deployed or offered a draw since. */
function stillStands({ seat, order, decision }: Sending, now: BattleView): boolean {
  if (ALWAYS_STAND.includes(order.type)) return true;
  return seat !== 'umpire' && decision === decisionIn(now, seat, order);
}

/** Sends an order until the server has answered. Every copy has one key, so at most one is stored. */
export async function sendOrder(feed: Feed, sending: Sending, onOffline: () => void): Promise<Verdict> {
  if (feed.give) return feed.give(sending.order);
  const { seat, order, answers, reason, idempotencyKey } = sending;
  const input = { order: spellOrder(feed.wire.orders, order), idempotencyKey, seat, answers, reason };
  let expectedSeq = sending.seenSeq;
  for (let conflicts = 0; conflicts < MOST_CONFLICTS; conflicts += 1) {
    const variables = { id: feed.reader.id, input: { ...input, expectedSeq } };
    const { giveOrder: verdict } = await persistently(
      () => changeWithoutKey<{ giveOrder: Verdict }, object>(feed.documents.giveOrder, variables),
      onOffline,
    );
    if (verdict.__typename !== 'Conflict') return withoutAliases(verdict);
    const now = await persistently(() => feed.stateAt(undefined), onOffline);
    if (now.seq === expectedSeq) return verdict;
    if (!stillStands(sending, now)) break;
    expectedSeq = now.seq;
  }
  return {
    __typename: 'Conflict',
    message: 'The battle moved on before your order arrived, so it was not given.',
  };
}
