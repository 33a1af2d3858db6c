import * as z from 'zod';
import { isRecord, type Path } from './paths';

/** What a game's schema says of one field. */
export interface FieldFacts {
  core: z.ZodType;
  fallback: unknown;
  optional: boolean;
}

function factsOf(schema: z.ZodType): FieldFacts {
  if (schema instanceof z.ZodOptional) return { ...factsOf(schema.unwrap() as z.ZodType), optional: true };
  if (schema instanceof z.ZodDefault || schema instanceof z.ZodPrefault) {
    return { ...factsOf(schema.unwrap() as z.ZodType), fallback: schema.def.defaultValue };
  }
  return { core: schema, fallback: undefined, optional: false };
}

export function fieldAt(schema: z.ZodType, [step, ...rest]: Path): FieldFacts {
  const facts = factsOf(schema);
  if (step === undefined) return facts;
  const { core } = facts;
  const part: unknown = core instanceof z.ZodArray ? core.element : (core as z.ZodObject).shape[step];
  if (!part) throw new Error(`A scenario has no field "${step}".`);
  return fieldAt(part as z.ZodType, rest);
}

/** Fills in defaults as parsing would, but also for a scenario that is not yet valid. */
export function withDefaults(schema: z.ZodType, given: unknown): unknown {
  const { core, fallback } = factsOf(schema);
  const value = given ?? fallback;
  if (core instanceof z.ZodArray && Array.isArray(value)) {
    return value.map((item) => withDefaults(core.element as z.ZodType, item));
  }
  if (!(core instanceof z.ZodObject) || !isRecord(value)) return value;
  const fields = Object.entries<z.ZodType>(core.shape).map(([key, part]) => [
    key,
    withDefaults(part, value[key]),
  ]);
  return Object.fromEntries(fields.filter(([, part]) => part !== undefined));
}

/** A parsed scenario as its author would write it. */
export function withoutDefaults(schema: z.ZodType, value: unknown): unknown {
  const { core } = factsOf(schema);
  if (core instanceof z.ZodArray && Array.isArray(value)) {
    return value.map((item) => withoutDefaults(core.element as z.ZodType, item));
  }
  if (!(core instanceof z.ZodObject) || !isRecord(value)) return value;
  const fields = Object.entries<z.ZodType>(core.shape).flatMap(([key, part]) => {
    const bare = withoutDefaults(part, value[key]);
    return bare === undefined || JSON.stringify(bare) === JSON.stringify(factsOf(part).fallback)
      ? []
      : [[key, bare]];
  });
  return Object.fromEntries(fields);
}
