import { armourBattles } from '@sandtable/armour-battles';
import type { Ruleset } from '@sandtable/battle';
import { phoenixCommand } from '@sandtable/phoenix-command';

/** The only place where the API imports a game. */
export const RULESETS: readonly Ruleset[] = [armourBattles, phoenixCommand];
