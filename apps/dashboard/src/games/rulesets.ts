import { armourBattles } from '@sandtable/armour-battles';
import type { Ruleset } from '@sandtable/battle';
import { phoenixCommand } from '@sandtable/phoenix-command';

/** The rules of the `CATALOGUE`'s games without their components, which a Web Worker cannot load. */
export const RULESETS: readonly Ruleset[] = [armourBattles, phoenixCommand];
