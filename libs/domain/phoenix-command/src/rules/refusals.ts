import type { Refusal } from '@sandtable/battle';

/** The headings of the rules manual that refusals and the timeline link to. */
export const SECTIONS = [
  'deployment',
  'the-turn',
  'strategic-movement',
  'initiative',
  'operations',
  'units-and-formations',
  'consolidation',
  'detachment',
  'reorganisation',
  'command-points',
  'breveting',
  'stragglers',
  'actions',
  'movement',
  'hidden-units',
  'smoke',
  'preparing-an-interrupt',
  'interrupts',
  'holding-fire',
  'resolving-an-interrupt',
  'taking-cover',
  'standing-orders',
  'weapons-fire',
  'injuries',
  'fire-at-a-place',
  'stray-fire',
  'explosives',
  'melee',
  'morale',
  'rallying',
  'abandonment',
  'forced-rally',
  'panic',
  'fanatics',
  'unit-morale',
  'victory',
  'real-tables',
  'corrections',
] as const;

export type Section = (typeof SECTIONS)[number];

/** Undefined when all is well. */
export type Objection = Refusal | undefined;

export function ruleIn(section: Section): string {
  return `phoenix-command#${section}`;
}

export function refuse(code: string, section: Section, message: string): Refusal {
  return { code, rule: ruleIn(section), message };
}

export function listedTwice(ids: readonly string[], section: Section): Objection {
  if (new Set(ids).size === ids.length) return undefined;
  const repeat = ids.find((id, index) => ids.indexOf(id) < index);
  return refuse('listed-twice', section, `"${repeat}" is listed twice.`);
}
