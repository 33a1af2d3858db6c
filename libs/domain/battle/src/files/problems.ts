import type { z } from 'zod';
import type { Checked, Problem } from '../contract/scenario';

export const DEEPEST = 40;
const MOST_PROBLEMS = 20;
const UNSTORABLE = /\0|\p{Surrogate}/u;

/** Longer than any list has reason to be. A schema would find a mistake in each item, and keep them all. */
const LONGEST_LIST = 100_000;
/** In a larger input the search for mistakes ends at the first, since there may be millions. */
const MOST_VALUES_EXPLAINED = 20_000;

/** Looks at every value once. It uses `path` as its stack, and leaves it at the place of the problem. */
function survey(value: unknown, path: Problem['path'], seen: { values: number }): Problem | undefined {
  seen.values++;
  if (typeof value === 'string') {
    return UNSTORABLE.test(value)
      ? { path, message: 'Text may not hold a NUL or a lone surrogate' }
      : undefined;
  }
  if (typeof value !== 'object' || value === null) return undefined;
  if (path.length >= DEEPEST) return { path: path.slice(0, 3), message: `Nested more than ${DEEPEST} deep` };
  if (Array.isArray(value) && value.length > LONGEST_LIST)
    return { path, message: `A list may hold up to ${LONGEST_LIST} items` };
  for (const key of Array.isArray(value) ? value.keys() : Object.keys(value)) {
    const problem = typeof key === 'string' ? survey(key, path, seen) : undefined;
    if (problem) return problem;
    path.push(key);
    const within = survey((value as Record<string, unknown>)[key], path, seen);
    if (within) return within;
    path.pop();
  }
  return undefined;
}

/** Finds what Postgres cannot store (NUL, half a surrogate pair), or what would exhaust the stack or the memory. */
export function unstorablePart(value: unknown): Problem | undefined {
  return survey(value, [], { values: 0 });
}

export function isNestedTooDeep(value: unknown, depth = 0): boolean {
  if (typeof value !== 'object' || value === null) return false;
  return depth >= DEEPEST || Object.values(value).some((part) => isNestedTooDeep(part, depth + 1));
}

function problemsOf(issue: z.core.$ZodIssue): Problem[] {
  const path = issue.path.map((step) => (typeof step === 'number' ? step : String(step)));
  if (issue.code === 'unrecognized_keys') {
    return issue.keys
      .slice(0, MOST_PROBLEMS)
      .map((key) => ({ path: [...path, key], message: 'There is no such field' }));
  }
  return [{ path, message: issue.message }];
}

export function check<T>(schema: z.ZodType<T>, input: unknown): Checked<T> {
  const seen = { values: 0 };
  const unstorable = survey(input, [], seen);
  if (unstorable) return { ok: false, problems: [unstorable] };
  const context: z.core.ParseContextInternal<z.core.$ZodIssue> = {
    abortEarly: seen.values > MOST_VALUES_EXPLAINED,
    error: (issue) => (issue.input === undefined ? 'This field is required' : undefined),
  };
  const parsed = schema.safeParse(input, context);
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
