import * as z from 'zod';
import { sideSchema } from './seat-schemas';

type Tagged<Type extends string, Shape extends z.ZodRawShape> = z.ZodObject<
  { type: z.ZodLiteral<Type> } & Shape,
  z.core.$strict
>;

/** One member of a union of orders or events. GraphQL and OpenAPI types are derived from it. */
export function variant<Type extends string, Shape extends z.ZodRawShape>(
  type: Type,
  description: string,
  shape: Shape,
): Tagged<Type, Shape> {
  return z.strictObject({ type: z.literal(type), ...shape }).describe(description);
}

export const promptFields = {
  seat: sideSchema.describe('Who is asked.'),
  required: z.boolean().describe('True when the battle waits for this seat; false for a mere option.'),
  text: z.string().describe('What the seat can do, as a short phrase such as "play a chain".'),
};

export function promptVariant<Type extends string, Shape extends z.ZodRawShape>(
  type: Type,
  description: string,
  shape: Shape,
): Tagged<Type, typeof promptFields & Shape> {
  return variant(type, description, { ...promptFields, ...shape });
}

/** What the kernel knows of any order, event or correction. */
export interface Typed {
  type: string;
}

export type PromptBase = Typed & z.infer<z.ZodObject<typeof promptFields>>;

/** The member of a union that has this `type`. */
export type OfType<Union extends Typed, Type extends Union['type']> = Extract<Union, { type: Type }>;

export type UnionSchema<Member extends Typed> = z.ZodType<Member> & { options: readonly z.ZodObject[] };

const typesByUnion = new WeakMap<UnionSchema<Typed>, readonly string[]>();

export function typesOf(union: UnionSchema<Typed>): readonly string[] {
  let types = typesByUnion.get(union);
  if (!types) {
    types = union.options.map((member) => (member.shape['type'] as z.ZodLiteral<string>).value);
    typesByUnion.set(union, types);
  }
  return types;
}
