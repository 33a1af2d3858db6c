import type { Typed } from '@sandtable/battle';
import * as z from 'zod';
import { amount, count, dated, list, named, side, text } from '../analysis/shapes';

/** Raised whenever the same log would be coached differently, so that a stored coaching is worked out again. */
export const COACH_VERSION = 12;

const order: z.ZodType<Typed> = z.looseObject({ type: z.string() });

const chancePointSchema = named('CoachedChance', 'The winning chances after one entry.', {
  seq: dated.seq,
  blue: amount("Blue's chance to win, from 0 to 1, a draw counting half."),
});

export const mistakeSchema = named(
  'Mistake',
  'An order that cost winning chances, by what its player knew.',
  {
    seq: count('The entry of the order. It was given in the position after the entry before.'),
    turn: dated.turn,
    nth: count("Which of its side's orders in that turn it was, from 1. Standing orders are not counted."),
    side: side('Who gave it.'),
    cost: amount(
      'The winning chances that it gave away, from 0 to 1: what the better order gained, less `margin`.',
    ),
    margin: amount('The standard error of that gain.'),
    sentence: text('What was better, and why.'),
    played: order.describe('The order that was given.'),
    better: list(order, 'The better orders, to be given in turn. The first is legal in that position.'),
  },
);

const habitSchema = named('Habit', 'Something that a side did, or left undone, again and again.', {
  side: side('Whose it is.'),
  name: text('A short title, such as "Reserves left off the table".'),
  count: count('How often it happened.'),
  sentence: text('What happened, with the count.'),
});

const cardSchema = named('CoachedSide', 'How one side played, and how its dice fell.', {
  accuracy: amount('From 0 to 100. Null if no order could be judged, as on a real table.').nullable(),
  errors: amount('The winning chances that it gave away: its mistakes, and `unplaced`.'),
  unplaced: amount(
    "What `errors` has besides its mistakes: slips too small to prove, and the engine's own misjudgement. It is negative if the mistakes cost less than they might have.",
  ),
  luck: amount('The winning chances that its own dice gave it, or took if negative.'),
  decisions: count('How many of its orders were judged.'),
});

export const coachingSchema = named(
  'Coaching',
  'What each side could have done better, and what the dice did.',
  {
    version: count("The coach's version."),
    mapped: z.boolean().describe('False on a real table, where no order can be judged.'),
    calibration: list(
      z.number(),
      "For a user's own scenario: what self-play showed that it adds to blue's log odds, with 0, 1.5, 5 and 12 turns left. Null if it needs none, or is too large.",
    ).nullable(),
    chances: list(chancePointSchema, 'From the start of play to the result, without what was taken back.'),
    start: amount("Blue's chance at the start."),
    result: amount(
      "Blue's chance at the end: `start` and `corrections`, plus blue's luck less its errors, less the same for red.",
    ),
    corrections: amount("What the umpire's corrections gave blue, or took if negative."),
    sides: named('CoachedSides', 'Both sides.', {
      blue: cardSchema.describe('The blue side.'),
      red: cardSchema.describe('The red side.'),
    }).describe('Accuracy, errors and luck.'),
    verdict: text('Whether it was the plan or the dice.'),
    mistakes: list(mistakeSchema, 'The costliest first.'),
    habits: list(habitSchema, "Blue's, then red's."),
  },
);

export const judgementSchema = named('AnswerJudgement', 'How another order compares with a mistake.', {
  grade: z
    .enum(['asGood', 'improvement', 'noBetter'])
    .meta({
      id: 'AnswerGrade',
      description: 'As good as the better order, better than the mistake, or neither.',
    })
    .describe('How good it is.'),
  played: amount("The side's chance to win after the mistake, from 0 to 1."),
  answer: amount('Its chance after this order.'),
  better: amount("Its chance after the coach's order."),
  sentence: text('The same in words.'),
});

export const hintSchema = named('Hint', 'What the coach would do now, from what this side knows.', {
  orders: list(order, 'To be given in turn. The first is legal now.'),
  sentence: text('What they do, and why.'),
});

export type Coaching = z.infer<typeof coachingSchema>;
export type CoachedSide = z.infer<typeof cardSchema>;
export type Mistake = z.infer<typeof mistakeSchema>;
export type Habit = z.infer<typeof habitSchema>;
export type AnswerJudgement = z.infer<typeof judgementSchema>;
export type Hint = z.infer<typeof hintSchema>;
