import { field, idsOf, type Ask, type Question } from '@sandtable/battle';
import type { Unit } from '../schemas/forces';

interface Picking extends Omit<Question, 'fields'> {
  name: string;
  label: string;
  among: Unit[];
  suggested?: Unit[];
}

/** Nobody is asked to pick from an empty list. */
export function pickUnits(ask: Ask, { name, label, among, suggested = [], ...question }: Picking): Unit[] {
  if (among.length === 0) return [];
  const options = among.map((unit) => ({ value: unit.id, label: unit.name }));
  const chosen = ask({
    ...question,
    secret: among.some(({ hidden }) => hidden),
    fields: [field.anyOf(name, label, options, idsOf(suggested))],
  }).choices(name);
  return among.filter(({ id }) => chosen.includes(id));
}
