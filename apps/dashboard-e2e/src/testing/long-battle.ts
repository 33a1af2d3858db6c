import { armourBattles } from '@sandtable/armour-battles';
import { LocalBattle, standardSetup, type Entry, type Ruleset } from '@sandtable/battle';

/** A battle of one declined draw, and the same with that draw repeated to so many entries, which would not verify. */
export function stretchedBattle(length: number): { short: Entry[]; long: Entry[] } {
  const ruleset = armourBattles as Ruleset;
  const local = new LocalBattle(ruleset, standardSetup(ruleset, ruleset.scenarios[0]!), 'a'.repeat(64));
  for (const side of ['blue', 'red'] as const) local.give(side, { type: 'Deploy', units: [] });
  const start = local.entries.length;
  local.give('blue', { type: 'OfferDraw' });
  local.give('red', { type: 'AnswerDraw', accept: false });
  local.give('blue', { type: 'Concede' });
  const short = local.entries;
  const draws = Array.from({ length }, (_, index) => short[start + (index % 2)]!);
  const long = [...short.slice(0, start), ...draws, ...short.slice(start + 2)];
  return { short, long: long.map((entry, index) => ({ ...entry, seq: index + 1 })) };
}
