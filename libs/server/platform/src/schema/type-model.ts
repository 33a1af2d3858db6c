/** What GraphQL and OpenAPI have in common. Zod schemas are read into this, and both are printed from it. */

export type Direction = 'input' | 'output';
export type JsonSchema = Record<string, unknown>;

export type Shape =
  | { kind: 'scalar'; name: 'Int' | 'Float' | 'String' | 'Boolean'; json: JsonSchema }
  | { kind: 'list'; item: Use; json: JsonSchema }
  | { kind: 'named'; name: string };

/** A type as a field or a list uses it. */
export interface Use {
  shape: Shape;
  nullable: boolean;
  optional: boolean;
  description?: string;
}

interface Named {
  name: string;
  direction: Direction;
  description?: string;
}

export interface EnumType extends Named {
  kind: 'enum';
  values: string[];
}

export interface ObjectType extends Named {
  kind: 'object';
  fields: Record<string, Use>;
  /** In a member of a union, the field that tells it from the others. */
  tag?: { field: string; value: string };
}

export interface UnionType extends Named {
  kind: 'union';
  /** `key` is the member's field in a `@oneOf` input. */
  members: { key: string; name: string }[];
  /** Fields that every member has. With these, it is an interface in GraphQL. */
  shared?: Record<string, Use>;
}

export type NamedType = EnumType | ObjectType | UnionType;

export function lowerFirst(word: string): string {
  return word.charAt(0).toLowerCase() + word.slice(1);
}

/** What each value means, by its enum's name in the API. Zod can describe an enum, but not its values. */
export type EnumGlossary = Record<string, Record<string, string>>;
