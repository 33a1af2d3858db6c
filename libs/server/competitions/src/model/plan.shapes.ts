import { clockSchema, diceKindSchema, tableKindSchema } from '@sandtable/battle';
import { listRulesSchema, registrationSchema, settingsSchema } from '@sandtable/competition';
import { visibilitySchema } from '@sandtable/server-identity';
import { z } from 'zod';
import { COMPETITION_LIMITS } from '../limits';
import { GAME_LIMITS, missionSchema } from './club-game.shapes';

const YEAR_2200 = 7_258_118_400_000;

export const timeSchema = z.number().min(0).max(YEAR_2200);

function isTimeZone(timeZone: string): boolean {
  try {
    new Intl.DateTimeFormat('en', { timeZone });
    return true;
  } catch {
    return false;
  }
}

const count = (most: number): z.ZodDefault<z.ZodNullable<z.ZodInt>> =>
  z.int().min(1).max(most).nullable().default(null);

const scenarioChoiceSchema = z
  .strictObject({
    scenario: z.string().max(100).nullable().default(null).describe("A shipped scenario's id."),
    savedScenario: z
      .string()
      .max(100)
      .nullable()
      .default(null)
      .describe('Or the id of one of your saved scenarios, of which the competition keeps a copy.'),
  })
  .meta({ id: 'ScenarioChoice', description: 'The scenario for a round.' });

export const roundScenarioSchema = scenarioChoiceSchema
  .extend({
    name: z.string().describe('Its title.'),
    firstSide: z.string().describe("The first player's force, which is blue in a battle."),
    secondSide: z.string().describe("The second player's force, which is red."),
  })
  .meta({ id: 'RoundScenario', description: 'What a round is played with.' });

export const planSchema = z
  .strictObject({
    name: z.string().trim().min(1).max(120).describe('Its title.'),
    description: z
      .string()
      .max(COMPETITION_LIMITS.descriptionCharacters)
      .default('')
      .describe('What players should know, as plain text.'),
    venue: z.string().trim().max(200).default('').describe('Where it is played.'),
    startsAt: timeSchema.nullable().default(null).describe('When it begins, in milliseconds since 1970.'),
    visibility: visibilitySchema.default('club'),
    rated: z
      .boolean()
      .nullable()
      .default(null)
      .describe(
        "Whether its games count in the club's ratings. Left out, a new one is rated unless it is private, and any other stays as it is.",
      ),
    doubles: z
      .boolean()
      .nullable()
      .default(null)
      .describe(
        'Whether entrants are pairs. Their games are never rated. Left out, a new one is for single players, and any other stays as it is.',
      ),
    timeZone: z
      .string()
      .max(100)
      .refine(isTimeZone, 'Give an IANA time zone, such as Europe/Berlin')
      .nullable()
      .default(null)
      .describe(
        'An IANA name. Deadlines keep their hour there when the clocks change. Left out, a new one has UTC, and any other keeps its own.',
      ),
    ruleset: z
      .string()
      .max(100)
      .describe("Its game's id: a ruleset's, or that of one of the club's own games."),
    settings: settingsSchema.prefault({}),
    scenarios: z
      .array(scenarioChoiceSchema)
      .max(COMPETITION_LIMITS.scenarios)
      .default([])
      .describe('One for each round. When they run out, the list starts again.'),
    missions: z
      .array(missionSchema)
      .max(GAME_LIMITS.missions)
      .nullable()
      .default(null)
      .describe('One for each round, in order. A later round has none. Left out, they stay as they are.'),
    lists: listRulesSchema
      .nullable()
      .default(null)
      .describe('Left out, a new one asks for no army lists, and any other keeps its rules.'),
    createBattles: z.boolean().default(false).describe('Whether each published game gets a battle.'),
    table: tableKindSchema.default('mapped'),
    dice: diceKindSchema.default('server'),
    clock: clockSchema.nullable().default(null).describe("The battles' clocks, if they have any."),
    correspondence: z
      .boolean()
      .default(false)
      .describe('Whether the battles are played over days, with away orders and by default a clock in days.'),
    tables: count(COMPETITION_LIMITS.entrants).describe('How many tables the venue has.'),
    roundMinutes: count(1440).describe("What a round's timer starts from."),
    maxEntrants: count(COMPETITION_LIMITS.entrants).describe(
      'Past this number, people can only wait for a place.',
    ),
    registration: registrationSchema
      .nullable()
      .default(null)
      .describe(
        '`anyone` also makes it public. Left out, a new one is for members, and any other stays as it is.',
      ),
    entryOpensAt: timeSchema
      .nullish()
      .describe('Nobody enters themselves before this. Left out, it stays as it is; null removes it.'),
    entryClosesAt: timeSchema
      .nullish()
      .describe('Nobody enters themselves from this time on. Left out, it stays as it is; null removes it.'),
    autoAdvance: z
      .boolean()
      .default(false)
      .describe("League: whether each week is published by itself at the last one's deadline."),
  })
  .meta({ id: 'CompetitionPlan', description: 'All that an organiser chooses.' });

export const namingSchema = z.object({ name: planSchema.shape.name });

export const trialSchema = z.object({
  settings: settingsSchema,
  entrants: z.int().min(0).max(COMPETITION_LIMITS.entrants),
});

export type Plan = z.infer<typeof planSchema>;
export type ScenarioChoice = z.infer<typeof scenarioChoiceSchema>;
export type RoundScenario = z.infer<typeof roundScenarioSchema>;
export type Trial = z.infer<typeof trialSchema>;
export type Naming = z.infer<typeof namingSchema>;
