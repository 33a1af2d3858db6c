import { resultSchema } from '@sandtable/battle';
import * as z from 'zod';
import { luckSchema } from './luck/luck-shapes';
import { count, dated, list, named, pointInTimeSchema, span, text } from './shapes';
import {
  attackSchema,
  exchangeSchema,
  incidentSchema,
  lossSchema,
  missedChanceSchema,
  recordSchema,
  resourceSchema,
  seriesSchema,
  trailSchema,
} from './statistics/statistics-shapes';
import { turningPointSchema } from './turning-points/turning-point-shapes';

const turnSchema = named(
  'TurnSpan',
  'The entries of one turn. One entry may end a turn and begin the next.',
  {
    turn: dated.turn,
    ...span,
  },
);

const sideNamesSchema = named('SideNames', "The forces' names.", {
  blue: text("The blue side's."),
  red: text("The red side's."),
});

export const reviewSchema = named(
  'Review',
  'The analysis of a battle. What was taken back counts for nothing.',
  {
    sides: sideNamesSchema.describe("The forces' names."),
    model: text('What the rulebook calls one model, such as "figure".'),
    mapped: z.boolean().describe('False on a real table, which has no places or trails.'),
    typedDice: z.boolean().describe('True if the players typed their dice in, which luck takes on trust.'),
    result: resultSchema.nullable().describe('Null for a log that stops before the end.'),
    entries: count('The length of the log.'),
    takenBack: count('How many entries were undone.'),
    turns: list(turnSchema, 'The turns in order; 0 is the set-up. A fork begins where it left its parent.'),
    forces: list(recordSchema, "Both sides' models, teams and support."),
    strength: seriesSchema.describe('How much each side had left.'),
    morale: seriesSchema.describe('How its nerve held.'),
    otherSeries: list(seriesSchema, 'Whatever else the game counts, and the command resources in hand.'),
    chances: list(pointInTimeSchema, "Each side's chance to win, from 0 to 1. A draw counts half."),
    balance: list(pointInTimeSchema, 'How much of its score and its force each side kept, from 0 to 100.'),
    resources: list(resourceSchema, 'Command resources gained, spent and wasted.'),
    attacks: list(attackSchema, 'Every roll to hit, in order.'),
    exchanges: list(exchangeSchema, 'Who fired at whom, the most harmful first.'),
    trails: list(trailSchema, 'Where each model went. Empty on a real table.'),
    losses: list(lossSchema, 'Every model lost, in order.'),
    incidents: list(incidentSchema, 'Objectives taken, and morale lost and regained, in order.'),
    luck: luckSchema.describe('How the dice fell.'),
    turningPoints: list(turningPointSchema, 'The largest swings of the chances, in order of time.'),
    missedChances: list(missedChanceSchema, 'What the log proves was left unused, in order.'),
  },
);

export type Review = z.infer<typeof reviewSchema>;
export type TurnSpan = z.infer<typeof turnSchema>;
