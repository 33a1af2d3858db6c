import type { Reviewing } from '@sandtable/battle';
import type { ArmourBattles } from '../ruleset';
import { facts } from './facts';
import { forces, sketch } from './forces';
import { measures, prospects, resources } from './measures';
import { topic } from './topics';

export const review: Reviewing<ArmourBattles> = {
  credit: 'Combat HQ: Armour Battles is by Jim Bambra.',
  model: 'unit',
  forces,
  sketch,
  topic,
  facts,
  measures,
  resources,
  prospects,
};
