import { nameSchema, seatSchema, type Ruleset, type ScenarioBase, type Typed } from '@sandtable/battle';
import * as z from 'zod';

const words = z.string().trim().min(1).max(400);

const patternSchema = z
  .looseObject({ type: z.string().describe('The type of an order or an event.') })
  .describe('An order or an event, with only the fields that matter.');

const diceSchema = z
  .array(
    z.strictObject({
      roll: z.string().min(1).describe('Part of the name of a roll, as the timeline gives it.'),
      side: z.enum(['blue', 'red']).optional().describe('Who rolls. By default, either.'),
      faces: z.array(z.int().min(0).max(9)).min(1).describe('Read from the start, and repeated if need be.'),
    }),
  )
  .default([])
  .describe('How the dice fall. The first line that fits a roll is used.');

const ringSchema = z
  .strictObject({
    x: z.number().min(0).describe('Inches east of the west edge.'),
    y: z.number().min(0).describe('Inches south of the north edge.'),
    radius: z.number().min(0.5).describe('In inches.'),
  })
  .describe('A place to mark on the map. In a pattern, `$ring` stands for any point in it.');

export type Pattern = z.infer<typeof patternSchema>;
export type DiceScript = z.infer<typeof diceSchema>;
export type Ring = z.infer<typeof ringSchema>;

export interface Mistake {
  when: Pattern;
  say: string;
  example: Typed[];
}

export interface Step {
  say: string;
  do: string;
  ring?: Ring;
  dice: DiceScript;
  replies: Typed[];
  until: Pattern[];
  allow: Pattern[];
  solution: Typed[];
  mistakes: Mistake[];
}

export interface Lesson {
  title: string;
  goal: string;
  scenario: ScenarioBase;
  dice: DiceScript;
  opening: { by: z.infer<typeof seatSchema>; order: Typed }[];
  habits: Typed[];
  steps: Step[];
  learnt: string;
}

/** A lesson's file, for one game. */
export function lessonSchema({ schemas: { scenario, order, correction } }: Ruleset): z.ZodType<Lesson> {
  const orders = z.array(order);
  const mistake = z.strictObject({
    when: patternSchema,
    say: words.describe('What went wrong, and what to do instead.'),
    example: orders.min(1).describe('Orders that make this mistake, for the tests.'),
  });
  const step = z.strictObject({
    say: words.describe('The rule that this step shows.'),
    do: words.describe('What to press. Put the name of a button between double asterisks.'),
    ring: ringSchema.optional(),
    dice: diceSchema,
    replies: orders.default([]).describe("The opponent's orders in this step. Each is given once."),
    until: z.array(patternSchema).min(1).describe('The step is done when all of these have happened.'),
    allow: z.array(patternSchema).default([]).describe('What may happen on the way.'),
    solution: orders.min(1).describe('Orders that do the step, for "Show me" and the tests.'),
    mistakes: z.array(mistake).default([]).describe('The first that fits is used.'),
  });
  const openingOrder = z.discriminatedUnion('by', [
    z.strictObject({ by: z.enum(['blue', 'red']), order }),
    z.strictObject({ by: z.literal('umpire'), order: correction }),
  ]);
  return z.strictObject({
    title: nameSchema.describe('The one idea.'),
    goal: words.describe('What the learner must achieve.'),
    scenario,
    dice: diceSchema,
    opening: z.array(openingOrder).default([]).describe('Orders that lead to the first position.'),
    habits: orders.default([]).describe('What the opponent does when no reply is legal, as often as needed.'),
    steps: z.array(step).min(1).max(12),
    learnt: words.describe('What to remember.'),
  });
}
