import type { Circumstances, Fact } from '@sandtable/battle';
import type { PhoenixCommand } from '../ruleset';
import type { Event } from '../schemas/events';
import { commandFacts } from './command-facts';
import { fightingFacts } from './fighting-facts';
import { luckFacts } from './luck-facts';

export function facts(event: Event, circumstances: Circumstances<PhoenixCommand>): Fact[] {
  return [
    ...commandFacts(event, circumstances),
    ...fightingFacts(event, circumstances),
    ...luckFacts(event, circumstances),
  ];
}
