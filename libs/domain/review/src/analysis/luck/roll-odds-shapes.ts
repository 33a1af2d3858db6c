import * as z from 'zod';
import { amount, count, list, named, text } from '../shapes';

const outcomeSchema = named('RollOutcome', 'One way that a roll could have come out.', {
  value: count('The successes, or the total.'),
  chance: amount('Its exact probability, from 0 to 1.'),
});

export const rollOddsSchema = named('RollOdds', 'The odds that a roll had before it was made.', {
  counts: z
    .enum(['successes', 'total'])
    .meta({
      id: 'RollReading',
      description: 'Whether dice are tested against a target number, or simply read.',
    })
    .describe('What the values are.'),
  eachDie: amount("One die's chance of success. Null when the faces are simply read.").nullable(),
  outcomes: list(outcomeSchema, 'Every value, lowest first.'),
  expected: amount('The average value.'),
  actual: count('The value that came up.'),
  exactly: amount('The chance of that value.'),
  atLeast: amount('The chance of that value or more.'),
  atMost: amount('The chance of that value or less.'),
  sentence: text('The same in plain words.'),
});
