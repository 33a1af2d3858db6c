import { field, idsOf, type Ask, type ChoiceOption, type Side } from '@sandtable/battle';
import type { KnownState } from '../state/state';

export const NONE = 'none';

/** That a turn is over shows that the enemy has nobody left to activate, and so does any question that follows from it. */
export function isEndOfTurnSecret({ options, units }: KnownState): boolean {
  return options.hiddenCommandPoints || units.some(({ hidden }) => hidden);
}

export function optionsFor(named: { id: string; name: string }[]): ChoiceOption[] {
  return named.map(({ id, name }) => ({ value: id, label: name }));
}

export interface WhichQuestion {
  title: string;
  name: string;
  label: string;
  suggested: 'all' | 'none';
  secret?: boolean;
}

/** Has their owner pick some of these figures or units. With none to pick from, nobody is asked. */
export function askWhich<Item extends { id: string; name: string; side: Side }>(
  ask: Ask,
  items: Item[],
  { title, name, label, suggested, secret }: WhichQuestion,
): Item[] {
  const [first] = items;
  if (!first) return [];
  const which = field.anyOf(name, label, optionsFor(items), suggested === 'all' ? idsOf(items) : []);
  const chosen = ask({ seat: first.side, title, ...(secret && { secret }), fields: [which] }).choices(name);
  return items.filter(({ id }) => chosen.includes(id));
}
