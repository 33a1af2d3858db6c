import type { Ruleset } from '@sandtable/battle';

/** The only place where the API names a game. */
export const RULESETS: readonly Ruleset[] = [];
