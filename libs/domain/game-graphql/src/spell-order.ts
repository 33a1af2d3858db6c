import type { Typed } from '@sandtable/battle';

type Fields = Record<string, unknown>;

/** One choice of a `@oneOf`: its name there, and its fields. */
export interface Choice {
  name: string;
  layout: Layout;
}

/** How a value, or each item of a list, is laid out in GraphQL. Null if it goes as it is. It is plain JSON. */
export type Layout =
  null | { fields: Record<string, Layout | undefined> } | { tag: string; choices: Choices };

export type Choices = Record<string, Choice | undefined>;

function chosen(choices: Choices, tag: string, value: unknown): Fields {
  const { name = tag, layout = null } = choices[tag] ?? {};
  return { [name]: spell(layout, value) };
}

function spell(layout: Layout | undefined, value: unknown): unknown {
  if (!layout || typeof value !== 'object' || value === null) return value;
  if (Array.isArray(value)) return value.map((item) => spell(layout, item));
  const own = value as Fields;
  if ('choices' in layout) return chosen(layout.choices, String(own[layout.tag]), own);
  // A pose can stand in for a point in TypeScript, but GraphQL refuses its extra field.
  const given = Object.entries(layout.fields).filter(([name]) => own[name] !== undefined);
  return Object.fromEntries(given.map(([name, field]) => [name, spell(field, own[name])]));
}

/** `orderInput`, from a game's `orderLayouts`. It needs no schemas. */
export function spellOrder(layouts: Choices, order: Typed): Fields {
  return chosen(layouts, order.type, order);
}
