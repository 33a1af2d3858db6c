import type { Refusal } from '@sandtable/battle';

/** The headings of the rules manual. */
export const SECTIONS = [
  'deployment',
  'command-dice',
  'command-pulses',
  'command-groups',
  'wild-dice',
  'staff-orders',
  'moving',
  'reserves',
  'disengaging',
  'backing-away',
  'sight',
  'direct-fire',
  'target-priority',
  'reaction-checks',
  'suppression',
  'opportunity-fire',
  'standing-orders',
  'rallying',
  'artillery-and-smoke',
  'hidden-units',
  'special-rules',
  'army-morale',
  'victory',
  'umpires',
] as const;

export type Section = (typeof SECTIONS)[number];

export function ruleIn(section: Section): string {
  return `armour-battles#${section}`;
}

export function refuse(code: string, section: Section, message: string): Refusal {
  return { code, rule: ruleIn(section), message };
}
