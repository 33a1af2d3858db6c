import * as z from 'zod';
import { answerSchema, type Answer } from '../contract/questions';
import type { Ruleset } from '../contract/ruleset';
import { seatSchema, sideSchema } from '../contract/seat-schemas';
import type { Seat, Side } from '../contract/seats';
import { typesOf, type OfType, type Typed } from '../contract/shapes';
import type { Draw } from '../dice/stream';
import { givesDice } from '../referee/dice-questions';
import type { LoggedEvent } from '../referee/events';
import { commonOrderSchema, refereeOrderSchema } from '../referee/orders';

export interface StoredEvent extends Typed {
  /** The version of this event's shape. */
  v: number;
}

/** One accepted order with all that came of it. It never changes. */
export interface Entry {
  /** From 1, with no gaps. */
  seq: number;
  /** Null for the referee's own entries: creation, time-outs, calling time and closing. */
  seat: Seat | null;
  /** Milliseconds since 1970, by the server's clock. */
  at: number;
  order: Typed;
  /** Measurements and dice that the players declared. */
  answers: Answer[];
  draws: Draw[];
  events: StoredEvent[];
  /** Whose decision it is afterwards, so that clocks and lists need no rules. */
  waitingFor: Side[];
  salt: string;
  hash: string;
}

const digest = z.string().regex(/^[0-9a-f]{64}$/, 'Expected 64 hexadecimal digits');

export const entrySchema = z.strictObject({
  seq: z.int().min(1),
  seat: seatSchema.nullable(),
  at: z.int().min(0).max(8.64e15),
  order: z.looseObject({ type: z.string() }),
  answers: z.array(answerSchema),
  draws: z.array(
    z.strictObject({ die: z.enum(['d6', 'd10']), secret: z.boolean(), faces: z.array(z.int()) }),
  ),
  events: z.array(z.looseObject({ type: z.string(), v: z.int().min(1) })),
  waitingFor: z.array(sideSchema),
  salt: digest,
  hash: digest,
});

const KERNEL_ORDERS = new Set([...typesOf(commonOrderSchema), ...typesOf(refereeOrderSchema)]);

/** The side that made this entry, if it is a move in the game itself and not an offer, a request or the like. */
export function playerOf({ seat, order }: Entry): Side | undefined {
  const isPlay = order.type === 'Answer' || !KERNEL_ORDERS.has(order.type);
  return isPlay && (seat === 'blue' || seat === 'red') ? seat : undefined;
}

/** Whether a die was rolled for it, by the server or on the table. */
export function hasDice({ draws, answers }: Entry): boolean {
  return draws.length > 0 || answers.some(({ replies }) => replies.some(givesDice));
}

/** The kernel's event of this type in an entry. None of those has an upcast. */
export function eventIn<Type extends LoggedEvent['type']>(
  { events }: Pick<Entry, 'events'>,
  type: Type,
): OfType<LoggedEvent, Type> | undefined {
  return events.find((event) => event.type === type) as OfType<LoggedEvent, Type> | undefined;
}

type Upcasts = Ruleset['upcasts'];

export function versionOf(upcasts: Upcasts, type: string): number {
  return 1 + (upcasts[type]?.length ?? 0);
}

export function storedEvent(upcasts: Upcasts, event: Typed): StoredEvent {
  return Object.assign({}, event, { v: versionOf(upcasts, event.type) });
}

/** A stored event in today's shape. */
export function currentEvent(upcasts: Upcasts, { v, ...event }: StoredEvent): Typed {
  const steps = upcasts[event.type]?.slice(v - 1) ?? [];
  return steps.reduce<Record<string, unknown>>((older, upcast) => upcast(older), event) as object as Typed;
}
