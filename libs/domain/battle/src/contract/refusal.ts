import * as z from 'zod';

export const refusalSchema = z
  .object({
    code: z.string().describe('A stable name for this kind of refusal, such as `outside-command-range`.'),
    rule: z.string().describe('The manual and section of the rule, such as `armour-battles#rallying`.'),
    message: z.string().describe('Why the order is illegal, with the numbers.'),
  })
  .meta({ id: 'Refusal', description: 'Why an order is illegal. Nothing was stored.' });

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
