import * as z from 'zod';
import { sideSchema, type Side } from '../contract/seats';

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

const countedSchema = z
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

export type Modifier = z.infer<typeof modifierSchema>;
export type Roll = z.infer<typeof rollSchema>;
export type Countable = z.infer<typeof countableSchema>;
/** How a handful fell: every face, or only what was counted. */
export type Fall = number[] | z.infer<typeof countedSchema>;
export type Die = Roll['die'];

export interface RollRequest {
  side: Side;
  purpose: string;
  die: Die;
  count: number;
  modifiers?: Modifier[];
  needs?: { test: Exclude<Roll['test'], 'none'>; target: number };
  /** A secret roll has a stream of its own, so that open rolls fall the same with or without it. */
  secret?: boolean;
  /** Who types a secret roll in at a real table, if not `side`: the one whose secret it is. */
  keeper?: Side;
  /** All that the rule reads from the dice, so that a player may give only that. With `needs`, the successes come first. */
  counts?(): Countable[];
}

export interface Dice {
  roll(request: RollRequest): Roll;
}

export function passes(face: number, { test, target }: Pick<Roll, 'test' | 'target'>): boolean {
  if (target === null || test === 'none') return false;
  if (test === 'atLeast') return face >= target;
  return test === 'atMost' ? face <= target : face < target;
}

/** "5 or more". Null when the faces are simply read. */
export function needInWords({ test, target }: Pick<Roll, 'test' | 'target'>): string | null {
  if (target === null || test === 'none') return null;
  return { atLeast: `${target} or more`, atMost: `${target} or less`, below: `under ${target}` }[test];
}

export function totalOf(roll: Roll): number {
  return roll.faces.reduce((sum, face) => sum + face, 0);
}

/** Dice that fall as `fallFor` says, which is never asked about an empty handful. */
export function diceFrom(fallFor: (request: RollRequest) => Fall): Dice {
  return {
    roll(request): Roll {
      const { side, purpose, die, count, modifiers = [] } = request;
      const needs = request.needs ?? { test: 'none', target: null };
      const faces = count > 0 ? fallFor(request) : [];
      if (!Array.isArray(faces)) {
        const successes = (request.needs && faces.counts[0]?.dice) ?? 0;
        return { side, purpose, die, modifiers, ...needs, faces: [], counted: faces, successes };
      }
      const successes = faces.filter((face) => passes(face, needs)).length;
      return { side, purpose, die, modifiers, ...needs, faces, successes };
    },
  };
}
