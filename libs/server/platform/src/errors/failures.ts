import {
  fieldName,
  problemInWords,
  questionSchema,
  refusalSchema,
  type Problem,
  type Question,
  type Refusal,
} from '@sandtable/battle';
import { z } from 'zod';

const failureFields = {
  code: z.string().describe('A stable name for the cause.'),
  message: z.string().describe('The cause, as a sentence.'),
};

export const mistakeSchema = z
  .object({
    field: z.string().describe('Such as `sides.blue.name`; empty when it concerns the whole.'),
    line: z.int().nullable().describe('Its line, when it is in a text file.'),
    message: z.string().describe('What is wrong.'),
  })
  .meta({ id: 'Mistake', description: 'A mistake in a file or a request.' });

const sourceSchema = z
  .enum(['scenario', 'pack', 'options', 'battleFile', 'sheet', 'clubFile'])
  .meta({ id: 'MistakeSource', description: 'Which input has the mistakes.' });

function kind<Shape extends z.ZodRawShape>(
  id: string,
  status: number,
  description: string,
  shape: Shape,
): { status: number; schema: z.ZodObject<typeof failureFields & Shape> } {
  return { status, schema: z.object({ ...failureFields, ...shape }).meta({ id, description }) };
}

/** The expected failures: members of result unions in GraphQL, and problems with this status in REST. */
export const FAILURES = {
  NotFound: kind('NotFound', 404, 'There is no such thing.', {}),
  Forbidden: kind('Forbidden', 403, 'The caller may not do this.', {}),
  Conflict: kind('Conflict', 409, 'Things are not as the request expects. Nothing was stored.', {
    seq: z.int().nullable().describe("The battle's latest entry, when that is the cause."),
    currentRevision: z.string().optional().describe('For an `edit-conflict`, the revision as it is.'),
    current: z.string().optional().describe('For an `edit-conflict`, all that the revision covers, as JSON.'),
  }),
  Refused: kind('Refused', 422, 'The rules do not allow it. Nothing was stored.', {
    rule: refusalSchema.shape.rule,
  }),
  AnswerNeeded: kind('AnswerNeeded', 422, 'Send the order again with one more answer. Nothing was stored.', {
    question: questionSchema.describe('What to measure or roll.'),
  }),
  InvalidFile: kind('InvalidFile', 422, 'A file or an option has mistakes. Nothing was stored.', {
    source: sourceSchema,
    mistakes: z.array(mistakeSchema).describe('The first mistakes found.'),
  }),
};

export type FailureKind = keyof typeof FAILURES;
export type Mistake = z.infer<typeof mistakeSchema>;

/** Services return these; they are never thrown. */
export class Failure<Kind extends FailureKind = FailureKind> {
  constructor(
    readonly kind: Kind,
    details: z.infer<(typeof FAILURES)[Kind]['schema']>,
  ) {
    Object.assign(this, details);
  }

  declare readonly code: string;
  declare readonly message: string;
}

export function failed(value: unknown): value is Failure {
  return value instanceof Failure;
}

export function mistakesOf(problems: Problem[]): Mistake[] {
  return problems.map(({ path, line, message }) => ({ field: fieldName(path), line: line ?? null, message }));
}

export function notFound(what: string): Failure {
  return new Failure('NotFound', { code: 'not-found', message: `There is no such ${what}.` });
}

export function forbidden(code: string, message: string): Failure {
  return new Failure('Forbidden', { code, message });
}

export function conflict(code: string, message: string, seq: number | null = null): Failure {
  return new Failure('Conflict', { code, message, seq });
}

export function refused(refusal: Refusal): Failure {
  return new Failure('Refused', refusal);
}

export function answerNeeded(question: Question): Failure {
  const message = `"${question.title}" needs an answer first.`;
  return new Failure('AnswerNeeded', { code: 'answer-needed', message, question });
}

export function invalidFile(source: z.infer<typeof sourceSchema>, problems: Problem[]): Failure {
  const message = problems.map(problemInWords).join('; ');
  return new Failure('InvalidFile', {
    code: 'invalid-file',
    message,
    source,
    mistakes: mistakesOf(problems),
  });
}

/** The code of a refusal that is a 401 in REST. */
export const NO_IDENTITY = 'no-identity';
