import type * as z from 'zod';
import type { refusalSchema } from './refusal-schema';

export type Refusal = z.infer<typeof refusalSchema>;

export function isRefusal(value: unknown): value is Refusal {
  return typeof value === 'object' && value !== null && 'code' in value && 'rule' in value;
}

/** A refusal under the rules that all games share. */
export function refuse(code: string, section: string, message: string): Refusal {
  return { code, rule: `battles#${section}`, message };
}

/** The first refusal that `check` finds. */
export function firstRefusal<Item>(
  items: readonly Item[],
  check: (item: Item) => Refusal | undefined,
): Refusal | undefined {
  for (const item of items) {
    const refusal = check(item);
    if (refusal) return refusal;
  }
  return undefined;
}
