import * as z from 'zod';
import { countableSchema, rollSchema } from '../dice/roll-schemas';
import type { Fall } from '../dice/roll';
import { sideSchema } from './seat-schemas';
import { variant } from './shapes';

const named = {
  name: z.string().describe('What a reply calls this field.'),
  label: z.string().describe('The question in words.'),
};

const optionSchema = z
  .object({
    value: z.string().describe('What to send.'),
    label: z.string().describe('What to show.'),
  })
  .meta({ id: 'ChoiceOption', description: 'One possible choice.' });

const fieldSchema = z
  .discriminatedUnion('type', [
    variant('YesNoField', 'Answered with `yes`.', {
      ...named,
      suggested: z.boolean().describe('Taken when there is no reply.'),
    }),
    variant('ChoiceField', 'Answered with `choices`.', {
      ...named,
      options: z.array(optionSchema).describe('What may be chosen.'),
      fewest: z.int().describe('The fewest choices allowed.'),
      most: z.int().describe('The most choices allowed.'),
      suggested: z.array(z.string()).describe('Taken when there is no reply.'),
      decisive: z
        .boolean()
        .optional()
        .describe('True if it is best shown last, as buttons that send the card.'),
    }),
    variant('LengthField', 'Answered with `length`, in hundredths of an inch.', {
      ...named,
      suggested: z.int().describe('Taken when there is no reply.'),
    }),
    variant(
      'DiceField',
      'Answered with `faces`, or with `counts` if it has any. With no reply, the server rolls.',
      {
        ...named,
        count: z.int().describe('How many dice to roll.'),
        lowest: z.int().describe('The lowest face of each die.'),
        highest: z.int().describe('The highest face of each die.'),
        ...rollSchema.pick({ die: true, modifiers: true, test: true, target: true }).shape,
        counts: z
          .array(countableSchema)
          .optional()
          .describe('What may be counted in place of giving every face.'),
      },
    ),
  ])
  .meta({ id: 'QuestionField', description: 'One thing to measure, judge or roll.' });

export const instructionSchema = z
  .string()
  .nullable()
  .describe('What to do on a real table because of it, such as "Fall back 9 inches".');

const storyLineSchema = z
  .object({ sentence: z.string().describe('What happened, in plain words.'), instruction: instructionSchema })
  .meta({
    id: 'StoryLine',
    description: 'Something that came of an order before it stopped for a question.',
  });

export const questionSchema = z
  .object({
    seat: sideSchema.describe('Who must answer.'),
    title: z.string().describe('What the question is about.'),
    hint: z.string().optional().describe('How to measure or judge it.'),
    secret: z.boolean().optional().describe('True if the opponent must not see the question or its answer.'),
    story: z.array(storyLineSchema).optional().describe('What has happened since this seat was last asked.'),
    fields: z.array(fieldSchema).describe('Everything that the rule in hand needs.'),
  })
  .meta({ id: 'Question', description: 'Something that only the players at a real table can tell.' });

const replySchema = z
  .strictObject({
    field: z.string().max(200).describe('The name of the field.'),
    yes: z.boolean().optional().describe('For a yes-or-no field.'),
    choices: z.array(z.string().max(200)).max(1000).optional().describe('For a choice field.'),
    length: z.int().min(0).max(100_000).optional().describe('For a length, in hundredths of an inch.'),
    faces: z.array(z.int()).max(1000).optional().describe('For dice.'),
    counts: z
      .array(z.int())
      .max(10)
      .optional()
      .describe(
        "For dice, in place of `faces`: a number for each of the field's `counts`, up to one that settles it.",
      ),
  })
  .meta({ id: 'Reply', description: 'The answer to one field.' });

export const answerSchema = z
  .strictObject({
    replies: z.array(replySchema).max(1000).describe('A field that is left out takes its suggested value.'),
  })
  .meta({ id: 'Answers', description: 'The replies to one question.' });

export type Field = z.infer<typeof fieldSchema>;
export type ChoiceOption = z.infer<typeof optionSchema>;
export type Question = z.infer<typeof questionSchema>;
export type StoryLine = z.infer<typeof storyLineSchema>;
export type Reply = z.infer<typeof replySchema>;
export type Answer = z.infer<typeof answerSchema>;

export interface Replies {
  yes(field: string): boolean;
  choices(field: string): string[];
  length(field: string): number;
  /** Undefined when the player left the roll to the server. */
  dice(field: string): Fall | undefined;
}

/**
 * Rules call this as if the answer were at hand. When it is not, the referee stops them and asks. If being asked at
 * all shows a secret, the order can no longer be dropped.
 */
export type Ask = (question: Question, options?: { showsSecret: boolean }) => Replies;
