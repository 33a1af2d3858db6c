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

/** What one choice does to the odds: "Damage 45% → 33%". A defender who could lose the unit is told of that instead. */
export function changeInWords(without: Odds, taken: Odds, isDefending: boolean): string {
  const [before, after] = [chanceIn(without, 'dispersed'), chanceIn(taken, 'dispersed')];
  return isDefending && before > 0
    ? `Dispersal ${percent(before)} → ${percent(after)}`
    : `Damage ${percent(damageIn(without))} → ${percent(damageIn(taken))}`;
}
