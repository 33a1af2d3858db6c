import * as z from 'zod';
import type { Ruleset } from '../contract/ruleset';
import type { Checked } from '../contract/scenario';
import { typesOf, type Typed, type UnionSchema } from '../contract/shapes';
import { check } from '../files/problems';
import { commonOrderSchema } from './orders';

const typedSchema = z.looseObject({ type: z.string() });

/** Turns what a seat sent into a trusted order: a game's own, an umpire's correction, or a common one. */
export function parseOrder(ruleset: Ruleset, input: unknown): Checked<Typed> {
  const unions: UnionSchema<Typed>[] = [ruleset.schemas.order, commonOrderSchema, ruleset.schemas.correction];
  const union = unions.find((each) => typesOf(each).includes((input as Typed | null)?.type as string));
  if (union) return check(union, input);
  const typed = check(typedSchema, input);
  if (!typed.ok) return typed;
  const message = `${ruleset.name} has no such order. Its orders are ${unions.flatMap(typesOf).join(', ')}`;
  return { ok: false, problems: [{ path: ['type'], message }] };
}
