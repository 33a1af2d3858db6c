import { z } from 'zod';
import type { Direction, JsonSchema, ObjectType, Shape } from './type-model';

export interface Unwrapped {
  core: z.ZodType;
  id?: string;
  /** What the named type says of itself. */
  typeDescription?: string;
  /** What this use of it says. */
  description?: string;
  nullable: boolean;
  optional: boolean;
}

/** `describe` makes a copy that has no id, so the id is looked for among a schema's originals. */
function identified(schema: z.ZodType | undefined): z.GlobalMeta | undefined {
  if (!schema) return undefined;
  const meta = schema.meta();
  return meta?.id ? meta : identified(schema._zod.parent as z.ZodType | undefined);
}

function innerOf(schema: z.ZodType, direction: Direction): z.core.$ZodType | undefined {
  if (schema instanceof z.ZodPipe) return direction === 'input' ? schema.in : schema.out;
  if (schema instanceof z.ZodLazy) return schema.unwrap();
  return (schema.def as { innerType?: z.ZodType }).innerType;
}

/** Takes off `optional`, `nullable`, `default` and their like. */
export function unwrap(schema: z.ZodType, direction: Direction): Unwrapped {
  const inner = innerOf(schema, direction) as z.ZodType | undefined;
  const within: Unwrapped = inner
    ? unwrap(inner, direction)
    : { core: schema, nullable: false, optional: false };
  const named = identified(schema);
  const { type } = schema.def;
  const hasDefault = type === 'default' || type === 'prefault';
  return {
    core: within.core,
    id: named?.id ?? within.id,
    typeDescription: named?.description ?? within.typeDescription,
    description: schema.description ?? within.description,
    nullable: within.nullable || type === 'nullable',
    optional: hasDefault ? direction === 'input' : within.optional || type === 'optional',
  };
}

/** The first field with one fixed text, which is how a variant names itself. */
export function tagOf(object: z.ZodObject, field = 'type'): ObjectType['tag'] {
  const schema: unknown = object.shape[field];
  const [value, another] = schema instanceof z.ZodLiteral ? schema.values : [];
  return typeof value === 'string' && another === undefined ? { field, value } : undefined;
}

function jsonSchemaOf(schema: z.ZodType): JsonSchema {
  const { $schema, id, description, ...json } = z.toJSONSchema(schema.clone(schema.def), {
    unrepresentable: 'any',
  });
  const isRealBound = ([, value]: [string, unknown]): boolean =>
    typeof value !== 'number' || Math.abs(value) !== Number.MAX_SAFE_INTEGER;
  return Object.fromEntries(Object.entries(json).filter(isRealBound));
}

export function listBoundsOf(list: z.ZodArray): JsonSchema {
  const { items, type, ...bounds } = jsonSchemaOf(list.clone({ ...list.def, element: z.unknown() }));
  return bounds;
}

const SCALARS = { string: 'String', boolean: 'Boolean', integer: 'Int', number: 'Float' } as const;

export function scalarOf(schema: z.ZodType): Shape | undefined {
  const json = jsonSchemaOf(schema);
  const types = new Set(((json['anyOf'] ?? [json]) as JsonSchema[]).map(({ type }) => type));
  const [type] = types;
  const name = types.size === 1 ? SCALARS[type as keyof typeof SCALARS] : undefined;
  return name && { kind: 'scalar', name, json };
}

/** GraphQL cannot spell `double-time` or `true` as an enum value; such an enum travels as a string. */
export function isSpellable(value: unknown): value is string {
  return typeof value === 'string' && /^(?!(true|false|null)$)[A-Za-z]\w*$/.test(value);
}
