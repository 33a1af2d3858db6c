import { commonOrderSchema, type Ruleset, type Typed } from '@sandtable/battle';
import * as z from 'zod';
import { bare, fieldsOf, pascalCase, tagOf } from './schema-walk';
import { spellOrder, type Choices, type Layout } from './spell-order';

function choicesOf(variants: readonly z.ZodObject[], prefix = '', field?: string): Choices {
  return Object.fromEntries(
    variants.map((variant) => {
      const tag = tagOf(variant, field);
      const name = prefix + pascalCase(tag);
      return [tag, { name: name.charAt(0).toLowerCase() + name.slice(1), layout: layoutOf(variant) }];
    }),
  );
}

function layoutOf(schema: z.ZodType): Layout {
  const { core } = bare(schema);
  if (core instanceof z.ZodArray) return layoutOf(core.element as z.ZodType);
  if (core instanceof z.ZodDiscriminatedUnion) {
    const tag = core.def.discriminator;
    return { tag, choices: choicesOf(core.options as z.ZodObject[], '', tag) };
  }
  const fields = fieldsOf(core);
  if (!fields) return null;
  return {
    fields: Object.fromEntries(Object.entries(fields).map(([name, field]) => [name, layoutOf(field)])),
  };
}

const known = new WeakMap<Ruleset, Choices>();

/** How `OrderInput` lays out each order and correction of a game, and those that all games share. */
export function orderLayouts(ruleset: Ruleset): Choices {
  const { schemas, typePrefix } = ruleset;
  const layouts = known.get(ruleset) ?? {
    ...choicesOf([...schemas.order.options, ...schemas.correction.options], typePrefix),
    ...choicesOf(commonOrderSchema.options),
  };
  known.set(ruleset, layouts);
  return layouts;
}

/** An order as GraphQL's `OrderInput` takes it: each union becomes a `@oneOf`. */
export function orderInput(ruleset: Ruleset, order: Typed): Record<string, unknown> {
  return spellOrder(orderLayouts(ruleset), order);
}
