import * as z from 'zod';
import { answerSchema } from '../contract/questions';
import { seatChangeSchema, seatSchema, sideSchema } from '../contract/seat-schemas';
import { variant } from '../contract/shapes';

const accept = z.boolean().describe('True to agree.');

/** The orders that a seat can give in every game. */
export const commonOrderSchema = z.discriminatedUnion('type', [
  variant('Answer', 'Answer the question that an order is waiting on.', answerSchema.shape),
  variant(
    'CallReaction',
    'On a real table, stop play until your next order, to measure and roll for it.',
    {},
  ),
  variant('WithdrawReaction', 'Let play go on without the reaction that you called.', {}),
  variant('TakeBack', 'Undo orders: at once when that is free, otherwise by asking the opponent.', {
    toSeq: z.int().min(1).optional().describe('The entry to return to. By default, undo your last order.'),
  }),
  variant('AnswerTakeBack', "Allow or deny the opponent's take-back.", { accept }),
  variant('OfferDraw', 'Offer the opponent a draw.', {}),
  variant('AnswerDraw', "Accept or decline the opponent's offer of a draw.", { accept }),
  variant('SetAwayOrder', 'In a correspondence battle, say in secret what your side does in your absence.', {
    matter: z.string().max(60).describe('The id of one of the matters in `AwayOrdersPrompt`.'),
    choice: z.string().max(60).describe('The id of one of its choices.'),
  }),
  variant('Concede', 'Give up the battle.', {}),
  variant('ConfirmResult', 'On a real table, agree that the result is right.', {}),
  variant('EndBattle', 'As the umpire, end the battle now.', {
    verdict: z
      .enum([...sideSchema.options, 'draw', 'asItStands'])
      .meta({ id: 'Verdict', description: 'Who wins a battle that the umpire ends.' }),
  }),
]);

export type CommonOrder = z.infer<typeof commonOrderSchema>;

export const timeCallSchema = z
  .enum(['now', 'afterTurn'])
  .meta({ id: 'TimeCall', description: 'Whether a battle ends at once, or after the current turn.' });

export type TimeCall = z.infer<typeof timeCallSchema>;

const person = z.string().min(1).max(100);

/** Orders that only the server gives. */
export const refereeOrderSchema = z.discriminatedUnion('type', [
  variant('ClaimSeat', 'Take a seat.', {
    person,
    contribution: z.string().max(200),
  }),
  variant('PassSeat', 'Take over a seat that somebody holds.', { person, how: seatChangeSchema }),
  variant('OfferSeat', "Offer a taken seat again, without its holder's word.", {
    seat: seatSchema,
    wait: z.int().min(0).max(1e10),
  }),
  variant('KeepSeat', 'Contest the offer of your seat.', {}),
  variant('TimeOut', 'End the battle for a side whose time has run out.', {}),
  variant('CallTime', 'End the battle on the score as it stands.', { when: timeCallSchema }),
  variant('Restore', 'Go on from a backup, with a new secret behind the dice.', {
    backedUpAt: z.int().min(0),
    formerSecret: z.string().max(200),
  }),
  variant('Close', 'Reveal the secret and end the log.', {}),
]);

export type RefereeOrder = z.infer<typeof refereeOrderSchema>;
