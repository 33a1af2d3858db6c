import type { RulesetOutline } from '@sandtable/battle';
import { forces } from './review/forces';
import { topic } from './review/topics';
import type { ArmourBattles } from './ruleset';

export const outline: RulesetOutline<ArmourBattles> = {
  id: 'armour-battles',
  name: 'Combat HQ: Armour Battles',
  review: { forces, topic },
};
