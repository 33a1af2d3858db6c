import type { RulesetOutline } from '@sandtable/battle';
import { forces } from './review/forces';
import { organisation } from './review/organisation';
import { topic } from './review/topics';
import type { PhoenixCommand } from './ruleset';

export const outline: RulesetOutline<PhoenixCommand> = {
  id: 'phoenix-command',
  name: 'Phoenix Command',
  review: { forces, organisation, topic },
};
