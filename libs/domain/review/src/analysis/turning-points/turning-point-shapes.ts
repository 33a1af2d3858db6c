import * as z from 'zod';
import { amount, count, dated, list, named, side, text } from '../shapes';

export const turningPointSchema = named('TurningPoint', 'A passage of play that swung the battle.', {
  ...dated,
  from: count('The entry at which the passage of play began.'),
  retryAt: count('The entry after which a what-if should begin, to play that passage again.'),
  side: side('Who gained by it.'),
  before: amount("That side's chance to win as the passage began, from 0 to 1."),
  after: amount('Its chance as the passage ended.'),
  swing: amount('The difference, in percentage points.'),
  tookTheLead: z.boolean().describe('Whether it made that side the likelier winner.'),
  cause: z
    .enum(['plan', 'dice', 'both'])
    .meta({ id: 'TurningPointCause', description: 'Whether ordinary dice would have done as much.' })
    .describe('The plan, the dice, or some of each.'),
  chance: amount(
    'The chance of dice at least as good for that side, from 0 to 1. Null with no dice.',
  ).nullable(),
  pieces: list(z.string(), 'The ids of those who did it and of those who suffered it.'),
  sentence: text('What happened, and why.'),
});

export type TurningPoint = z.infer<typeof turningPointSchema>;
