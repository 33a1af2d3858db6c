import * as z from 'zod';
import { bare, fieldsOf, idOf, pascalCase, tagOf } from './schema-walk';
import { ALIAS_MARK } from './aliases';

/** A field's type, as far as GraphQL compares it with a field of the same name in a sibling fragment. */
interface Shape {
  /** Its lists, its nullability and, for a leaf, its name. */
  outline: string;
  fields: Map<string, Shape>;
}

interface Selected {
  text: string;
  shape: Shape;
}

/** One member of a GraphQL union or interface. */
export interface Member {
  typeName: string;
  /** Names the members of unions inside it. */
  prefix: string;
  schema: z.ZodObject;
}

export function membersOf(
  union: { options: readonly z.ZodObject[] },
  prefix: string,
  tag?: string,
): Member[] {
  return union.options.map((schema) => ({
    typeName: idOf(schema) ?? prefix + pascalCase(tagOf(schema, tag)),
    prefix,
    schema,
  }));
}

function leafName(core: z.ZodType): string {
  if (core instanceof z.ZodEnum) return idOf(core) ?? core.options.join('|');
  if (core instanceof z.ZodLiteral) return typeof core.value;
  return core instanceof z.ZodNumber && core.format?.includes('int') ? 'int' : core.def.type;
}

function canMerge(a: Shape, b: Shape): boolean {
  const agrees = ([name, field]: [string, Shape]): boolean => canMerge(field, b.fields.get(name) ?? field);
  return a.outline === b.outline && [...a.fields].every(agrees);
}

function merged(a: Shape, b: Shape): Shape {
  const fields = new Map(a.fields);
  for (const [name, field] of b.fields) fields.set(name, merged(fields.get(name) ?? field, field));
  return { outline: a.outline, fields };
}

/** Selects each field, under an alias if `taken` has one of its name that GraphQL would not merge it with. */
function selectFields(fields: Record<string, z.ZodType>, prefix: string, taken: Map<string, Shape>): string {
  const selections = Object.entries(fields).map(([name, schema]) => {
    const { text, shape } = select(schema, prefix);
    let key = name;
    for (let n = 2; !canMerge(shape, taken.get(key) ?? shape); n += 1) key = `${name}${ALIAS_MARK}${n}`;
    taken.set(key, merged(taken.get(key) ?? shape, shape));
    return `${key === name ? name : `${key}:${name}`}${text}`;
  });
  return `{${selections.join(' ')}}`;
}

function selectMembers(members: Member[], shared: string[] = []): Selected {
  const fields = new Map<string, Shape>();
  const fragments = members.flatMap(({ typeName, prefix, schema }) => {
    const own = Object.entries<z.ZodType>(schema.shape).filter(([name]) => !shared.includes(name));
    return own.length > 0
      ? [`...on ${typeName}${selectFields(Object.fromEntries(own), prefix, fields)}`]
      : [];
  });
  return { text: `{${[...shared, ...fragments].join(' ')}}`, shape: { outline: '{}', fields } };
}

function selectCore(core: z.ZodType, prefix: string): Selected {
  if (core instanceof z.ZodArray) {
    const { text, shape } = select(core.element as z.ZodType, prefix);
    return { text, shape: { ...shape, outline: `[${shape.outline}]` } };
  }
  if (core instanceof z.ZodDiscriminatedUnion) {
    const options = core.options as z.ZodObject[];
    return selectMembers(membersOf({ options }, prefix, core.def.discriminator));
  }
  const fields = new Map<string, Shape>();
  const own = fieldsOf(core);
  if (!own) return { text: '', shape: { outline: leafName(core), fields } };
  return { text: selectFields(own, prefix, fields), shape: { outline: '{}', fields } };
}

function select(schema: z.ZodType, prefix: string): Selected {
  const { core, nullable, optional } = bare(schema);
  const { text, shape } = selectCore(core, prefix);
  return { text, shape: nullable || optional ? shape : { ...shape, outline: `${shape.outline}!` } };
}

/** Selects every field of a schema's GraphQL type. `prefix` names the members of unions inside it. */
export function selectionOf(schema: z.ZodType, prefix = ''): string {
  return select(schema, prefix).text;
}

/**
 * Selects every field of each member of a union. Pass the result through `withoutAliases`. An interface's `shared`
 * leaves are selected once, since validation compares every two fields of one name.
 */
export function unionSelection(members: Member[], shared?: string[]): string {
  return selectMembers(members, shared).text;
}
