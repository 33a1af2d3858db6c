import * as armour from '@sandtable/armour-battles';
import * as phoenix from '@sandtable/phoenix-command';
import { armourBattlesOdds } from './odds/armour-battles';
import { phoenixCommandOdds } from './odds/phoenix-command';
import type { Registered } from './registered';

/** The one place where the command and the tools list the games. */
export const games: readonly Registered[] = [
  { ruleset: armour.armourBattles, brokenInvariants: armour.brokenInvariants, odds: armourBattlesOdds },
  { ruleset: phoenix.phoenixCommand, brokenInvariants: phoenix.brokenInvariants, odds: phoenixCommandOdds },
];
