import * as z from 'zod';

export interface Bare {
  core: z.ZodType;
  nullable: boolean;
  optional: boolean;
}

/** A schema without its `optional`, `nullable`, `default` and their like. */
export function bare(schema: z.ZodType): Bare {
  const { type, innerType } = schema.def as { type: string; innerType?: z.ZodType };
  const inner = schema instanceof z.ZodPipe ? (schema.out as z.ZodType) : innerType;
  if (!inner) return { core: schema, nullable: false, optional: false };
  const { core, nullable, optional } = bare(inner);
  return { core, nullable: nullable || type === 'nullable', optional: optional || type === 'optional' };
}

/** `describe` makes a copy that has no id, so the id is looked for among a schema's originals. */
export function idOf(schema: z.ZodType | undefined): string | undefined {
  return schema && (schema.meta()?.id ?? idOf(schema._zod.parent as z.ZodType | undefined));
}

/** The fields of an object, or of a record whose keys are an enum. */
export function fieldsOf(core: z.ZodType): Record<string, z.ZodType> | undefined {
  if (core instanceof z.ZodObject) return core.shape;
  if (!(core instanceof z.ZodRecord && core.keyType instanceof z.ZodEnum)) return undefined;
  return Object.fromEntries(core.keyType.options.map((key) => [key, core.valueType as z.ZodType]));
}

export function tagOf(variant: z.ZodObject, field = 'type'): string {
  return (variant.shape[field] as z.ZodLiteral<string>).value;
}

export function pascalCase(text: string): string {
  return text.replace(/(?:^|[^A-Za-z0-9]+)(.)/g, (_, first: string) => first.toUpperCase());
}
