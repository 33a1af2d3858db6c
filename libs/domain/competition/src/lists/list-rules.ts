// What an event asks of its entrants' armies, and until when that stays secret.
import * as z from 'zod';

export const MOST_ARMY_POINTS = 1_000_000;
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

/** How far an event has got. */
export interface ListProgress {
  now: number;
  hasBegun: boolean;
  isFinished: boolean;
  /** An organiser can reveal them early, whichever moment was planned. */
  isRevealedByOrganiser: boolean;
}

export function isPastDeadline({ deadline }: ListRules, now: number): boolean {
  return deadline !== null && now >= deadline;
}

export function areListsRevealed(rules: ListRules, progress: ListProgress): boolean {
  const hasCome: Record<ListRules['reveal'], boolean> = {
    atOnce: true,
    deadline: isPastDeadline(rules, progress.now),
    firstRound: progress.hasBegun,
    finish: progress.isFinished,
    organiser: false,
  };
  return rules.ask !== 'nothing' && (progress.isRevealedByOrganiser || hasCome[rules.reveal]);
}

export function areFactionsRevealed(rules: ListRules, progress: ListProgress): boolean {
  return (rules.ask !== 'nothing' && !rules.secretFactions) || areListsRevealed(rules, progress);
}

/** For another event on the same plan. The old deadline would reveal its lists at once. */
export function withoutDeadline(rules: ListRules): ListRules {
  return { ...rules, deadline: null, reveal: rules.reveal === 'deadline' ? 'firstRound' : rules.reveal };
}
