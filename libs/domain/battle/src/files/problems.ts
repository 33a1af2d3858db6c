import type { z } from 'zod';
import type { Checked, Problem } from '../contract/scenario';

export const DEEPEST = 40;
const MOST_PROBLEMS = 20;
const UNSTORABLE = /\0|\p{Surrogate}/u;

/** Finds what Postgres cannot store (NUL, half a surrogate pair), or nesting that would exhaust the stack. */
export function unstorablePart(value: unknown, path: Problem['path'] = []): Problem | undefined {
  if (typeof value === 'string') {
    return UNSTORABLE.test(value)
      ? { path, message: 'Text may not hold a NUL or a lone surrogate' }
      : undefined;
  }
  if (typeof value !== 'object' || value === null) return undefined;
  if (path.length >= DEEPEST) return { path: path.slice(0, 3), message: `Nested more than ${DEEPEST} deep` };
  for (const [key, part] of Object.entries(value)) {
    const problem =
      unstorablePart(key, path) ?? unstorablePart(part, [...path, Array.isArray(value) ? Number(key) : key]);
    if (problem) return problem;
  }
  return undefined;
}

function problemsOf(issue: z.core.$ZodIssue): Problem[] {
  const path = issue.path.map((step) => (typeof step === 'number' ? step : String(step)));
  if (issue.code === 'unrecognized_keys') {
    return issue.keys.map((key) => ({ path: [...path, key], message: 'There is no such field' }));
  }
  return [{ path, message: issue.message }];
}

export function check<T>(schema: z.ZodType<T>, input: unknown): Checked<T> {
  const unstorable = unstorablePart(input);
  if (unstorable) return { ok: false, problems: [unstorable] };
  const parsed = schema.safeParse(input, {
    error: (issue) => (issue.input === undefined ? 'This field is required' : undefined),
  });
  if (parsed.success) return { ok: true, value: parsed.data };
  return {
    ok: false,
    problems: parsed.error.issues.slice(0, MOST_PROBLEMS).flatMap(problemsOf).slice(0, MOST_PROBLEMS),
  };
}

export function failure(message: string, path: Problem['path'] = []): Checked<never> {
  return { ok: false, problems: [{ path, message }] };
}

/** `sides.blue.units[2].type` */
export function fieldName(path: Problem['path']): string {
  return path
    .map((step, index) => (typeof step === 'number' ? `[${step}]` : index ? `.${step}` : step))
    .join('');
}

export function problemInWords({ path, message, line }: Problem): string {
  const place = [line !== undefined && `line ${line}`, fieldName(path)].filter(Boolean).join(', ');
  return place ? `${place}: ${message}` : message;
}
