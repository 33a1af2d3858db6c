import type { Odds } from '@sandtable/battle';
import { percent } from '../../../ui/words';

function chanceIn(odds: Odds | undefined, outcome: string): number {
  return odds?.outcomes.find(({ name }) => name === outcome)?.chance ?? 0;
}

/** The figure by which shots are compared: any Disruption at all, whether or not the target survives it. */
export function damageIn(odds: Odds | undefined): number {
  return chanceIn(odds, 'disrupted') + chanceIn(odds, 'dispersed');
}

export function damageInWords(odds: Odds | undefined): string {
  return `${percent(damageIn(odds))} to damage`;
}

/** The odds with that figure in place of "Disrupted", which leaves out the best results. */
export function withDamage(odds: Odds): Odds {
  const damage = { name: 'damage', label: 'Damaged or dispersed', chance: damageIn(odds) };
  return { ...odds, outcomes: odds.outcomes.map((each) => (each.name === 'disrupted' ? damage : each)) };
}

/** What one choice does to the odds: "Damage 45% → 33%, dispersal 20% → 11%." */
export function changeInWords(without: Odds | undefined, taken: Odds | undefined): string {
  const change = (chanceOf: (odds: Odds | undefined) => number): string =>
    `${percent(chanceOf(without))} → ${percent(chanceOf(taken))}`;
  const dispersal = (odds: Odds | undefined): number => chanceIn(odds, 'dispersed');
  const mayDisperse = dispersal(without) + dispersal(taken) > 0;
  return `Damage ${change(damageIn)}${mayDisperse ? `, dispersal ${change(dispersal)}` : ''}.`;
}
