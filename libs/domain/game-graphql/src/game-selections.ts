import {
  commonEventSchema,
  commonPromptSchema,
  momentSchema,
  promptFields,
  rollSchema,
  standingSchema,
  type Ruleset,
} from '@sandtable/battle';
import type * as z from 'zod';
import { idOf } from './schema-walk';
import { membersOf, selectionOf, unionSelection } from './selection';

/** Selects an `Event`, for any of these games. */
export function eventSelection(rulesets: readonly Ruleset[]): string {
  const own = rulesets.flatMap(({ schemas, typePrefix }) => membersOf(schemas.event, typePrefix));
  return unionSelection([...own, ...membersOf(commonEventSchema, '')], ['type']);
}

/** Selects a `Prompt`, for any of these games. */
export function promptSelection(rulesets: readonly Ruleset[]): string {
  const own = rulesets.flatMap(({ schemas, typePrefix }) => membersOf(schemas.prompt, typePrefix));
  return unionSelection(
    [...own, ...membersOf(commonPromptSchema, '')],
    ['type', ...Object.keys(promptFields)],
  );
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

/** Selects a `BattleState`, given the selections of a prompt and of a view. */
export function stateSelection(prompt: string, view: string): string {
  return `{${selectionOf(standingSchema).slice(1, -1)} prompts${prompt} game${view}}`;
}

/** Selects a `TimelineEntry`, given the selection of an event. */
export function entrySelection(event: string): string {
  const moment = selectionOf(momentSchema);
  const told = `{sentence instruction rule units groups moment{turn label} routine rolls${selectionOf(rollSchema)} event${event}}`;
  return `{seq seat at hash declared reason moment${moment} events${told}}`;
}
