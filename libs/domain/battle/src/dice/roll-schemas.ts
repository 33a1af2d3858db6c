import * as z from 'zod';
import { sideSchema } from '../contract/seat-schemas';

export const modifierSchema = z
  .object({
    name: z.string().describe('Why it applies, such as "long range".'),
    dice: z.int().describe('Dice added, or removed when negative.'),
    target: z.int().describe('The change to the target number.'),
  })
  .meta({ id: 'Modifier', description: 'A named change to a roll.' });

const kindOfFace = {
  name: z.string().describe('What such dice are called, such as "hits".'),
  faces: z.array(z.int()).describe('The faces that count, before any modifier.'),
};

export const countableSchema = z
  .object({
    ...kindOfFace,
    settles: z.boolean().optional().describe('True if one such die makes the later counts needless.'),
  })
  .meta({
    id: 'Countable',
    description:
      'Dice that may be counted. Its faces are among those of an earlier one, or share none with it.',
  });

const countSchema = z
  .object({ ...kindOfFace, dice: z.int().describe('How many dice showed one of those faces.') })
  .meta({ id: 'DiceCount', description: 'One thing that a player counted in a handful.' });

export const countedSchema = z
  .object({
    dice: z.int().describe('How many dice were rolled.'),
    counts: z.array(countSchema).describe('All that is known of them.'),
  })
  .meta({ id: 'CountedDice', description: 'A handful whose faces the player did not give.' });

export const rollSchema = z
  .object({
    side: sideSchema.describe('Who rolled.'),
    purpose: z.string().describe('What for, such as "Reaction Check".'),
    die: z.enum(['d6', 'd10']).meta({ id: 'Die', description: 'A d6 reads 1 to 6; a d10 reads 0 to 9.' }),
    modifiers: z.array(modifierSchema).describe('Each modifier, already counted in.'),
    test: z
      .enum(['atLeast', 'atMost', 'below', 'none'])
      .meta({ id: 'RollTest', description: 'How a face is compared with the target number.' }),
    target: z.int().nullable().describe('The target number; null when the faces are simply read.'),
    faces: z.array(z.int()).describe('The faces as they fell. None if the dice were only `counted`.'),
    counted: countedSchema.optional().describe('Present when the player gave only counts.'),
    successes: z.int().describe('How many faces passed the test.'),
  })
  .meta({ id: 'Roll', description: 'A handful of dice, with all that is needed to explain it.' });
