import { commonOrderSchema, type Ruleset, type Typed } from '@sandtable/battle';
import * as z from 'zod';
import { bare, fieldsOf, pascalCase, tagOf } from './schema-walk';

type Fields = Record<string, unknown>;

function oneOf(name: string, value: unknown): Fields {
  return { [name.charAt(0).toLowerCase() + name.slice(1)]: value };
}

function encode(schema: z.ZodType | undefined, value: unknown): unknown {
  if (!schema || typeof value !== 'object' || value === null) return value;
  const { core } = bare(schema);
  if (core instanceof z.ZodArray && Array.isArray(value)) {
    return value.map((item) => encode(core.element as z.ZodType, item));
  }
  if (core instanceof z.ZodDiscriminatedUnion) {
    const field = core.def.discriminator;
    const tag = String((value as Fields)[field]);
    const variant = (core.options as z.ZodObject[]).find((option) => tagOf(option, field) === tag);
    return oneOf(pascalCase(tag), encode(variant, value));
  }
  const fields = fieldsOf(core);
  if (!fields) return value;
  // A pose can stand in for a point in TypeScript, but GraphQL refuses its extra field.
  const given = Object.entries(fields).filter(([name]) => (value as Fields)[name] !== undefined);
  return Object.fromEntries(given.map(([name, field]) => [name, encode(field, (value as Fields)[name])]));
}

/** An order as GraphQL's `OrderInput` takes it: each union becomes a `@oneOf`. */
export function orderInput({ schemas, typePrefix }: Ruleset, order: Typed): Fields {
  const isIt = (variant: z.ZodObject): boolean => tagOf(variant) === order.type;
  const common = commonOrderSchema.options.find(isIt);
  const variant = common ?? [...schemas.order.options, ...schemas.correction.options].find(isIt);
  return oneOf((common ? '' : typePrefix) + order.type, encode(variant, order));
}
