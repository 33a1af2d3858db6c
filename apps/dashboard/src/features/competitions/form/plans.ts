import { settingsSchema, type Format, type Settings } from '@sandtable/competition';
import type { Plan } from '../data/plan';

export interface PlanProps {
  plan: Plan;
  set(changes: Partial<Plan>): void;
  setRules(changes: Partial<Settings>): void;
}

/** House value: a round of an evening or a tournament day. */
const USUAL_ROUND_MINUTES = 120;

export function usualPlan(ruleset: string): Plan {
  return {
    name: '',
    description: '',
    venue: '',
    startsAt: null,
    visibility: 'club',
    ruleset,
    scenarios: [],
    createBattles: false,
    table: 'mapped',
    dice: 'server',
    clock: null,
    tables: null,
    roundMinutes: USUAL_ROUND_MINUTES,
    maxEntrants: null,
    autoAdvance: true,
    settings: settingsSchema.parse({}),
  };
}

/** Where all play all, everybody's schedule is equally strong, so that other tie-breaks serve better. */
export function usualTieBreaks(format: Format): Settings['tieBreaks'] {
  return format === 'roundRobin' || format === 'league'
    ? ['headToHead', 'sonnebornBerger', 'victoryPoints']
    : settingsSchema.parse({}).tieBreaks;
}

/** Without what the form hides for this format, so that a choice made earlier has no unseen effect. */
export function tidied(plan: Plan): Plan {
  const { format, topCut } = plan.settings;
  const overWeeks = format === 'league' || format === 'ladder';
  return {
    ...plan,
    settings: { ...plan.settings, topCut: format === 'swiss' ? topCut : null },
    autoAdvance: format === 'league' && plan.autoAdvance,
    ...(overWeeks && { roundMinutes: null, tables: null }),
  };
}
