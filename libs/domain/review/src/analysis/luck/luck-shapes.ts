import { rollKindSchema, sideSchema } from '@sandtable/battle';
import type { z } from 'zod';
import { amount, count, list, named, pointInTimeSchema, text } from '../shapes';

const tally = {
  dice: count('How many dice were counted.'),
  expected: amount('The successes that they would give on average.'),
  actual: amount('The successes that they gave.'),
  percentile: amount('How often the same dice would do worse, from 0 to 100. A tie counts as half.'),
};

const kindLuckSchema = named('KindLuck', "A side's luck with one kind of roll.", {
  kind: rollKindSchema.describe('What the dice were for.'),
  ...tally,
});

const sideLuckSchema = named('SideLuck', "How one side's dice fell.", {
  ...tally,
  deviation: amount('The standard deviation of the successes.'),
  sentence: text('The same in plain words.'),
  kinds: list(kindLuckSchema, 'By kind of roll, for the kinds that were rolled.'),
});

export const luckSchema = named('Luck', 'Expected against actual results, from the exact odds of each die.', {
  blue: sideLuckSchema.describe("The blue side's dice."),
  red: sideLuckSchema.describe("The red side's dice."),
  favoured: sideSchema.nullable().describe('Who had clearly the better of the dice, if either did.'),
  sentence: text('The two sides compared, in plain words.'),
  curve: list(pointInTimeSchema, 'Actual less expected results so far, after each entry with dice.'),
});

export type Luck = z.infer<typeof luckSchema>;
export type SideLuck = z.infer<typeof sideLuckSchema>;
export type KindLuck = z.infer<typeof kindLuckSchema>;
