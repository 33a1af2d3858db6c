import type { Answer, Question, Seat, Typed } from '@sandtable/battle';
import { asRequestError } from '../../api/client';
import { newKey } from '../../api/idempotency';
import type { OrderOutcome } from '../../games/game-ui';
import { StoredValue } from '../../ui/stored-value';
import { TypedDice, type Keeping } from '../real-table';
import type { Feed } from '../feed/feed';
import { newSending, sendOrder, type Sending, type Verdict } from './send-order';

const NOT_GIVEN: OrderOutcome = { accepted: false, message: null };
/** These can be given in the middle of a card, and leave its question open. */
const KEEPS_THE_CARD = ['OfferDraw', 'AnswerDraw', 'AnswerTakeBack', 'TakeBack'];

/** A question that an order came back with, before anything was stored. */
export interface Asking {
  question: Question;
  card: string;
  isFirst: boolean;
  /** Null goes back to the question before, or withdraws the order. */
  settle(answer: Answer | null): void;
}

export interface Delivery {
  progress: 'idle' | 'sending' | 'offline' | 'asking';
  asking: Asking | null;
  refusal: { message: string; rule?: string } | null;
}

const senders = new WeakMap<Feed, OrderSender>();

/** Carries one seat's orders to the server, one at a time, through their questions, lost connections and reloads. */
export class OrderSender {
  readonly keeping: Keeping;
  private readonly unsent: StoredValue<Sending>;
  private delivery: Delivery = { progress: 'idle', asking: null, refusal: null };
  private readonly listeners = new Set<() => void>();

  private constructor(private readonly feed: Feed) {
    const { id, viewer } = feed.reader;
    this.keeping = { draft: new StoredValue('draft', id, viewer), dice: new TypedDice(id, viewer) };
    this.unsent = new StoredValue('order', id, viewer);
  }

  /** It lasts as long as its feed, so an order is not dropped when a shared screen changes hands. */
  static of(feed: Feed): OrderSender {
    const sender = senders.get(feed) ?? new OrderSender(feed);
    senders.set(feed, sender);
    return sender;
  }

  readonly current = (): Delivery => this.delivery;

  readonly listen = (listener: () => void): (() => void) => {
    this.listeners.add(listener);
    return () => this.listeners.delete(listener);
  };

  readonly dismiss = (): void => this.publish({ refusal: null });

  async give(
    seat: Seat,
    order: Typed,
    reason: string | undefined,
    answers: Answer[] = [],
  ): Promise<OrderOutcome> {
    const seen = this.feed.current().latest;
    return seen ? this.carry({ ...newSending(seat, order, reason, seen), answers }) : NOT_GIVEN;
  }

  /** Takes up an order that an earlier page left. It has the same key, so the server stores it at most once. */
  resume(): void {
    const sending = this.unsent.read();
    if (sending) void this.carry(sending);
  }

  private async carry(sending: Sending): Promise<OrderOutcome> {
    if (this.delivery.progress !== 'idle') return NOT_GIVEN;
    this.dismiss();
    try {
      const outcome = await this.untilJudged(sending);
      if (!outcome.accepted) await this.withdrawReaction(sending.seat);
      return outcome;
    } catch (error) {
      return this.refuse({ message: asRequestError(error).message });
    } finally {
      this.unsent.keep(null);
      this.keeping.dice.settle(false);
      this.publish({ progress: 'idle', asking: null });
    }
  }

  private async untilJudged(sending: Sending): Promise<OrderOutcome> {
    const { answers, idempotencyKey } = sending;
    const cardAt = (step: number): string => `${idempotencyKey}.${step}`;
    this.unsent.keep(sending);
    const verdict = await this.send(sending);
    if (verdict.__typename === 'OrderAccepted') {
      if (!KEEPS_THE_CARD.includes(sending.order.type)) this.keeping.draft.keep(null);
      this.keeping.dice.settle(true);
      return { accepted: true };
    }
    if (verdict.__typename !== 'AnswerNeeded') return this.refuse(verdict);
    if (this.feed.current().latest?.waitingFor.every((side) => side !== sending.seat))
      return this.react(sending);

    const asked = { question: verdict.question, card: cardAt(answers.length), isFirst: answers.length === 0 };
    const answer = await new Promise<Answer | null>((settle) =>
      this.publish({ progress: 'asking', asking: { ...asked, settle } }),
    );
    if (answer) return this.untilJudged({ ...sending, answers: [...answers, answer] });
    const previous = answers.at(-1);
    this.keeping.draft.keep(previous ? { card: cardAt(answers.length - 1), ...previous } : null);
    return previous ? this.untilJudged({ ...sending, answers: answers.slice(0, -1) }) : NOT_GIVEN;
  }

  private async send(sending: Sending): Promise<Verdict> {
    this.publish({ progress: 'sending' });
    const verdict = await sendOrder(this.feed, sending, () => this.publish({ progress: 'offline' }));
    if (verdict.__typename === 'OrderAccepted') this.feed.take(verdict, { atOnce: true });
    return verdict;
  }

  /** An order out of turn has things to measure and roll. Play is stopped first, or the mover could go on meanwhile. */
  private async react(sending: Sending): Promise<OrderOutcome> {
    // No other decision will do: a later move is not the one that was reacted to.
    const call = {
      ...sending,
      order: { type: 'CallReaction' },
      answers: [],
      idempotencyKey: newKey(),
      decision: '',
    };
    const verdict = await this.send(call);
    if (verdict.__typename === 'AnswerNeeded') return NOT_GIVEN;
    if (verdict.__typename !== 'OrderAccepted') return this.refuse(verdict);
    const { seat, order, reason, answers } = sending;
    return this.untilJudged({ ...newSending(seat, order, reason, verdict.state), answers });
  }

  private async withdrawReaction(seat: Seat): Promise<void> {
    const { latest } = this.feed.current();
    if (latest?.reacting === seat)
      await this.send(newSending(seat, { type: 'WithdrawReaction' }, undefined, latest));
  }

  private refuse(refusal: NonNullable<Delivery['refusal']>): OrderOutcome {
    this.publish({ refusal });
    return { accepted: false, message: refusal.message };
  }

  private publish(changes: Partial<Delivery>): void {
    this.delivery = { ...this.delivery, ...changes };
    this.listeners.forEach((listener) => listener());
  }
}
