import type { Circumstances, Fact } from '@sandtable/battle';
import type { ArmourBattles } from '../ruleset';
import type { Event } from '../schemas/events';
import { commandFacts } from './command-facts';
import { fightingFacts } from './fighting-facts';
import { luckFacts } from './luck-facts';

export function facts(event: Event, { before, after }: Circumstances<ArmourBattles>): Fact[] {
  return [...commandFacts(event, before, after), ...fightingFacts(event, before), ...luckFacts(event)];
}
