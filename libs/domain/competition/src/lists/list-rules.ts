// What an event asks of its entrants' armies.
import * as z from 'zod';
import { MOST_ARMY_POINTS } from '../model/limits';

const YEAR_2200 = 7_258_118_400_000;

export const listRulesSchema = z
  .strictObject({
    ask: z
      .enum(['nothing', 'factions', 'lists'])
      .meta({ id: 'ListsAsked', description: 'What each entrant is asked to hand in.' })
      .default('nothing'),
    pointsLimit: z
      .int()
      .min(1)
      .max(MOST_ARMY_POINTS)
      .nullable()
      .default(null)
      .describe('The most points that a list may cost.'),
    deadline: z
      .number()
      .min(0)
      .max(YEAR_2200)
      .nullable()
      .default(null)
      .describe('When lists are due, in milliseconds since 1970.'),
    reveal: z
      .enum(['atOnce', 'deadline', 'firstRound', 'finish', 'organiser'])
      .meta({ id: 'ListsRevealed', description: 'When lists stop being secret.' })
      .default('firstRound'),
    secretFactions: z.boolean().default(true).describe('Whether factions are as secret as lists.'),
  })
  .refine(({ reveal, deadline }) => reveal !== 'deadline' || deadline !== null, {
    path: ['deadline'],
    message: 'Lists that are revealed at the deadline need a deadline',
  })
  .meta({ id: 'ListRules', description: 'What a competition asks of army lists.' });

export type ListRules = z.infer<typeof listRulesSchema>;

export const NO_LISTS: ListRules = listRulesSchema.parse({});

export const listStatusSchema = z
  .enum(['submitted', 'approved', 'returned'])
  .meta({ id: 'ArmyListStatus', description: 'What the organisers have made of a list.' });

export type ListStatus = z.infer<typeof listStatusSchema>;
