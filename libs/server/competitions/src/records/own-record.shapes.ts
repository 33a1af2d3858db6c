import { coachingStatusSchema } from '@sandtable/server-battles';
import { z } from 'zod';
import { clubNameSchema, rulesetNameSchema } from '../views/competition.shapes';
import { playerRecordSchema } from './records.shapes';

const ownGameSchema = z
  .object({
    id: z.string().describe("The id of a competition's game or a friendly, or else of the battle."),
    at: z.number().describe('When it ended, in milliseconds since 1970.'),
    ruleset: rulesetNameSchema,
    scenario: z.string().nullable().describe("The scenario's title, if it had one."),
    side: z.string().nullable().describe("The name of the caller's side, if it had one."),
    opponent: z.string().describe('Their name.'),
    result: z
      .enum(['won', 'drawn', 'lost'])
      .meta({ id: 'OwnResult', description: 'How a game went for the caller.' }),
    competition: z.string().nullable().describe('The title of its competition.'),
    battleId: z.string().nullable().describe('Its battle, if it had one.'),
    ratingChange: z.number().nullable().describe('What it added to their rating. Null if it was not rated.'),
    coaching: coachingStatusSchema.nullable().describe('Null if the coach could judge no order in it.'),
    accuracy: z.number().nullable().describe('From 0 to 100, once it has been coached.'),
  })
  .meta({ id: 'OwnGame', description: 'A game that the caller has finished.' });

const ownTallySchema = z
  .object({
    name: z.string().describe('The game, side or opponent.'),
    wins: z.int().describe('Games won.'),
    draws: z.int().describe('Games drawn.'),
    losses: z.int().describe('Games lost.'),
    accuracy: z.number().nullable().describe('The mean of those that have been coached.'),
  })
  .meta({ id: 'OwnTally', description: "The caller's results with one game, side or opponent." });

const ownRatingsSchema = z
  .object({ club: clubNameSchema, ratings: playerRecordSchema.shape.ratings })
  .meta({ id: 'OwnRatings', description: "The caller's ratings in one club." });

export const ownRecordSchema = z
  .object({
    games: z.array(ownGameSchema).describe('The latest first, and at most 500.'),
    isComplete: z.boolean().describe('False if there are earlier games, which the tallies leave out too.'),
    byGame: z.array(ownTallySchema).describe('The most played first.'),
    bySide: z.array(ownTallySchema).describe('By scenario and side, the most played first.'),
    byOpponent: z.array(ownTallySchema).describe('The most played first.'),
    clubs: z.array(ownRatingsSchema).describe('Those in which they have a rating.'),
  })
  .meta({
    id: 'OwnRecord',
    description: "The caller's results over time: battles, friendlies and competitions.",
  });

export type OwnGame = z.infer<typeof ownGameSchema>;
export type OwnTally = z.infer<typeof ownTallySchema>;
export type OwnRecord = z.infer<typeof ownRecordSchema>;
