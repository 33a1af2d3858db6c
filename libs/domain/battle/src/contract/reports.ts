import * as z from 'zod';
import { modifierSchema, rollSchema } from '../dice/roll-schemas';
import { sideSchema } from './seat-schemas';

export const scoresSchema = z
  .object({
    blue: z.int().describe("The blue side's score."),
    red: z.int().describe("The red side's score."),
  })
  .meta({ id: 'Scores', description: "Each side's score, on its game's own scale." });

export const resultSchema = z
  .object({
    winner: sideSchema.nullable().describe('Null for a draw, and for a battle that was not played.'),
    reason: z.string().describe('Why, as a sentence.'),
    scores: scoresSchema.describe('The score at that moment.'),
  })
  .meta({ id: 'BattleResult', description: 'How a battle ended, or would end if it stopped now.' });

export const narrationSchema = z
  .object({
    sentence: z.string().describe('What happened, in plain words.'),
    rule: z.string().describe('The manual and section of the rule, such as `armour-battles#rallying`.'),
    rolls: z.array(rollSchema).describe('The dice behind it.'),
    units: z.array(z.string()).describe('The ids of the units that took part.'),
    routine: z.boolean().describe('True for bookkeeping that a timeline may fold away.'),
  })
  .meta({ id: 'Narration', description: 'An event in words.' });

export const momentSchema = z
  .object({
    turn: z.int().describe('The turn, from 1; 0 before the first.'),
    label: z.string().describe('The part of the turn, such as "Pulse 3".'),
  })
  .meta({ id: 'Moment', description: 'Where in the sequence of play a battle stands.' });

const chanceSchema = z
  .object({
    name: z.string().describe('A stable name, such as `dispersed`.'),
    label: z.string().describe('The outcome in words.'),
    chance: z.number().describe('Its exact probability, from 0 to 1.'),
  })
  .meta({ id: 'Chance', description: 'How likely one outcome is.' });

export const oddsSchema = z
  .object({
    summary: z.string().describe('What would be rolled, in words.'),
    modifiers: z.array(modifierSchema).describe('Each modifier that would apply.'),
    outcomes: z.array(chanceSchema).describe('The outcomes, which may overlap.'),
    warning: z.string().nullable().describe('Why the order, though legal, may be a mistake.'),
  })
  .meta({ id: 'Odds', description: 'What an order would probably do, from what its seat knows.' });

export type Result = z.infer<typeof resultSchema>;
export type Outcome = Result & { over: boolean };
export type Narration = z.infer<typeof narrationSchema>;
export type Moment = z.infer<typeof momentSchema>;
export type Odds = z.infer<typeof oddsSchema>;

/** Part of a table pack, for reading. */
export interface PackTable {
  title: string;
  columns: string[];
  rows: string[][];
}
