import type { Answer, Question, Seat, Typed } from '@sandtable/battle';
import { asRequestError } from '../../api/client';
import type { OrderOutcome } from '../../games/game-ui';
import { StoredValue, type Draft } from '../real-table';
import type { Feed } from '../feed/feed';
import { newSending, sendOrder, type Sending } from './send-order';

const NOT_GIVEN: OrderOutcome = { accepted: false, message: null };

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
  readonly draft: StoredValue<Draft>;
  private readonly unsent: StoredValue<Sending>;
  private delivery: Delivery = { progress: 'idle', asking: null, refusal: null };
  private readonly listeners = new Set<() => void>();

  private constructor(private readonly feed: Feed) {
    const { id, viewer } = feed.reader;
    this.draft = new StoredValue('draft', id, viewer);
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

  async give(seat: Seat, order: Typed, reason: string | undefined): Promise<OrderOutcome> {
    const seen = this.feed.current().latest;
    return seen ? this.carry(newSending(seat, order, reason, seen)) : NOT_GIVEN;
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
      return await this.untilJudged(sending);
    } catch (error) {
      return this.refuse({ message: asRequestError(error).message });
    } finally {
      this.unsent.keep(null);
      this.publish({ progress: 'idle', asking: null });
    }
  }

  private async untilJudged(sending: Sending): Promise<OrderOutcome> {
    const { answers, idempotencyKey } = sending;
    const cardAt = (step: number): string => `${idempotencyKey}.${step}`;
    this.unsent.keep(sending);
    this.publish({ progress: 'sending' });
    const verdict = await sendOrder(this.feed, sending, () => this.publish({ progress: 'offline' }));
    if (verdict.__typename === 'OrderAccepted') {
      this.draft.keep(null);
      this.feed.take(verdict, { atOnce: true });
      return { accepted: true };
    }
    if (verdict.__typename !== 'AnswerNeeded') return this.refuse(verdict);

    const asked = { question: verdict.question, card: cardAt(answers.length), isFirst: answers.length === 0 };
    const answer = await new Promise<Answer | null>((settle) =>
      this.publish({ progress: 'asking', asking: { ...asked, settle } }),
    );
    if (answer) return this.untilJudged({ ...sending, answers: [...answers, answer] });
    const previous = answers.at(-1);
    this.draft.keep(previous ? { card: cardAt(answers.length - 1), ...previous } : null);
    return previous ? this.untilJudged({ ...sending, answers: answers.slice(0, -1) }) : NOT_GIVEN;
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
