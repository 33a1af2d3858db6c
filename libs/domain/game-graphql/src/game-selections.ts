import { commonEventSchema, commonPromptSchema, type Ruleset } from '@sandtable/battle';
import type * as z from 'zod';
import { idOf } from './schema-walk';
import { membersOf, unionSelection } from './selection';

/** Selects an `Event`, for any of these games. */
export function eventSelection(rulesets: readonly Ruleset[]): string {
  const own = rulesets.flatMap(({ schemas, typePrefix }) => membersOf(schemas.event, typePrefix));
  return unionSelection([...own, ...membersOf(commonEventSchema, '')]);
}

/** Selects a `Prompt`, for any of these games. */
export function promptSelection(rulesets: readonly Ruleset[]): string {
  const own = rulesets.flatMap(({ schemas, typePrefix }) => membersOf(schemas.prompt, typePrefix));
  return unionSelection([...own, ...membersOf(commonPromptSchema, '')]);
}

/** Selects a `GameView`, for any of these games. */
export function viewSelection(rulesets: readonly Ruleset[]): string {
  return unionSelection(
    rulesets.map(({ schemas, typePrefix: prefix }) => ({
      typeName: idOf(schemas.view) ?? `${prefix}View`,
      prefix,
      schema: schemas.view as z.ZodObject,
    })),
  );
}
