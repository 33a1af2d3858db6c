// A measure is one figure for each entrant. Tie-breaks and awards are made of them.
import * as z from 'zod';
import { LARGEST_SCORE, MOST_AWARD_PARTS } from './limits';

const MOST_AWARD_FACTIONS = 50;

export const scoreKey = z
  .string()
  .regex(/^[a-z][A-Za-z0-9]{0,39}$/, 'Use letters and digits, with a small letter first');
export const scoreName = z.string().trim().min(1).max(60).describe('What it is called.');

export const measureSchema = z
  .object({
    score: scoreKey.describe(
      "A named score's key, `victoryPoints`, `wins` or `adjustments`. An award may also use `points`, `placing` and `strengthOfSchedule`.",
    ),
    aspect: z
      .enum(['for', 'against', 'difference', 'opponents'])
      .meta({
        id: 'ScoreAspect',
        description: 'Which total of a game score, or of victory points, is meant.',
      })
      .default('for'),
  })
  .meta({ id: 'Measure', description: 'One figure for each entrant.' });

const awardPartSchema = measureSchema
  .extend({
    weight: z
      .number()
      .min(-1000)
      .max(1000)
      .default(1)
      .describe('What full marks are worth. If raw, a multiplier.'),
    scale: z
      .enum(['raw', 'maximum', 'best'])
      .meta({ id: 'AwardScale', description: 'What counts as full marks in a part of an award.' })
      .default('raw'),
    outOf: z
      .number()
      .positive()
      .max(LARGEST_SCORE)
      .nullable()
      .default(null)
      .describe('The maximum, where it is not the most that the settings allow.'),
  })
  .meta({ id: 'AwardPart', description: "One term of an award's formula." });

export const awardSchema = z
  .object({
    name: scoreName,
    parts: z.array(awardPartSchema).min(1).max(MOST_AWARD_PARTS).describe('They are added up.'),
    tieBreaks: z
      .array(measureSchema)
      .max(5)
      .default([])
      .describe('Those who are still level share the award.'),
    places: z.int().min(1).max(10).default(1).describe('How many places win it.'),
    lowestWins: z
      .boolean()
      .default(false)
      .describe('As for a wooden spoon. Players who dropped cannot win such a one.'),
    side: z
      .string()
      .trim()
      .min(1)
      .max(80)
      .nullable()
      .default(null)
      .describe('Only for those who bring this side.'),
    factions: z
      .array(z.string().trim().min(1).max(80))
      .max(MOST_AWARD_FACTIONS)
      .default([])
      .describe('Only for those who play one of these, once that is no secret. Empty for any.'),
  })
  .meta({ id: 'Award', description: 'A prize, and the formula that decides it.' });

export type Measure = z.infer<typeof measureSchema>;
export type AwardPart = z.infer<typeof awardPartSchema>;
export type Award = z.infer<typeof awardSchema>;
