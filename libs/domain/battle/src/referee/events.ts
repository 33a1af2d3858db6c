import * as z from 'zod';
import { questionSchema } from '../contract/questions';
import { resultSchema } from '../contract/reports';
import type { Setup } from '../contract/scenario';
import { seatChangeSchema, seatSchema, sideSchema } from '../contract/seat-schemas';
import type { StoredEvent } from '../log/entry';
import { variant, type OfType } from '../contract/shapes';

const side = sideSchema.describe('The side that did it.');
const toSeq = z.int().describe('The entry that play returns to.');
const matter = z.string().describe('The kind of decision, as `AwayOrdersPrompt` names it.');
const result = resultSchema.describe('The winner, the reason and the score.');

/** The events that every game has, as viewers get them. */
export const commonEventSchema = z.discriminatedUnion('type', [
  variant('Created', 'The battle was set up.', {
    commitment: z.string().describe('A hash of the secret behind the dice, which `Closed` reveals.'),
  }),
  variant('Forked', 'The battle starts from a moment of another.', {
    parentSeq: z.int().min(1).describe("The other battle's entry."),
    parentHash: z
      .string()
      .regex(/^[0-9a-f]{64}$/)
      .describe("That entry's hash."),
    underWay: z.boolean().describe('False when play had not begun by then.'),
  }),
  variant('SeatClaimed', 'Somebody took a seat.', {
    seat: seatSchema.describe('The seat.'),
    contribution: z.string().describe("The seat's share of the key to the dice."),
  }),
  variant('SeatPassed', 'A taken seat passed to another person or browser.', {
    seat: seatSchema.describe('The seat.'),
    how: seatChangeSchema,
  }),
  variant('SeatOffered', 'A taken seat was offered again. Any entry by its holder ends the offer.', {
    seat: seatSchema.describe('The seat.'),
    opensAt: z.number().describe('When the offer can be taken up, in milliseconds since 1970.'),
  }),
  variant('SeatKept', 'Its holder contested the offer of a seat.', {
    seat: seatSchema.describe('The seat.'),
  }),
  variant('Started', 'Both sides are seated.', {}),
  variant('QuestionAsked', 'An order is suspended until a player answers.', {
    side: sideSchema.describe('Who must answer.'),
    question: questionSchema.nullable().describe('Null for anybody else.'),
  }),
  variant('ReactionCalled', 'A side stopped play at a real table, to react.', { side }),
  variant('ReactionWithdrawn', 'It let play go on without reacting.', { side }),
  variant('TakeBackRequested', 'A side asked to undo orders.', { side, toSeq }),
  variant('TakeBackDenied', 'A side would not allow a take-back.', { side }),
  variant('TakenBack', 'Orders were undone. They stay in the log.', {
    seat: seatSchema.describe('Who wanted it.'),
    toSeq,
  }),
  variant('DrawOffered', 'A side offered a draw.', { side }),
  variant('DrawDeclined', 'A side declined a draw.', { side }),
  variant('AwayOrderSet', 'A side chose what it does in its absence. Only it is told.', {
    side,
    matter,
    choice: z.string().describe('What it will do.'),
  }),
  variant('AwayOrderFollowed', 'The next events are by an away order. Only its side is told.', {
    side,
    matter,
  }),
  variant('Corrected', 'The umpire changed the position; the next events say how.', {}),
  variant('TimeCalled', 'The organiser called time.', {
    lastTurn: z.int().nullable().describe('The turn after which the battle ends. Null when it ends at once.'),
  }),
  variant('Restored', 'The server was restored from a backup. The dice from here on are fresh.', {
    backedUpAt: z
      .number()
      .describe('When the backup was made. No clock is charged from then until this entry.'),
    commitment: z.string().describe('A hash of the new secret behind the dice.'),
    formerSecret: z
      .string()
      .nullable()
      .describe(
        'The secret behind the dice until here. Null for all but the umpire until the battle closes.',
      ),
  }),
  variant('Decided', 'The battle has a result.', {
    result,
    needsConfirmation: z.boolean().describe('True on a real table, where both sides must agree to it.'),
  }),
  variant('ResultConfirmed', 'A side agreed to the result.', { side }),
  variant('Closed', 'The log is complete, and anybody can check its dice.', {
    result,
    secret: z.string().describe('The secret behind the dice.'),
  }),
]);

export type CommonEvent = z.infer<typeof commonEventSchema>;

/** The same events as the log holds them: some have fields that no viewer gets. `start` is a fork's starting state. */
export type LoggedEvent =
  | Exclude<CommonEvent, { type: 'Created' | 'SeatClaimed' | 'SeatPassed' }>
  | (OfType<CommonEvent, 'Created'> & { setup: Setup; start?: StoredEvent[]; clockRules?: number })
  | (OfType<CommonEvent, 'SeatClaimed' | 'SeatPassed'> & { person: string });
