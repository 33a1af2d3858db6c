import { shotOdds } from '@sandtable/armour-battles';
import type { Odds } from '@sandtable/battle';
import { changeInWords, damageIn, damageInWords, withDamage } from './chances';

function oddsOf(dice: number, tn: number, reaction = 6): Odds {
  const { disrupted, dispersed } = shotOdds({ dice, tn, reaction });
  const outcomes = Object.entries({ disrupted, dispersed }).map(([name, chance]) => ({
    name,
    label: name,
    chance,
  }));
  return { summary: '', modifiers: [], outcomes, warning: null };
}

test('a shot at short range outranks one at effective range, though its target is less often left alive', () => {
  const [effective, short] = [oddsOf(8, 4), oddsOf(8, 3)];
  expect(short.outcomes[0]?.chance).toBeLessThan(effective.outcomes[0]?.chance ?? 0);
  expect([effective, short].map(damageInWords)).toEqual(['60% to damage', '84% to damage']);
  expect(withDamage(short).outcomes[0]).toMatchObject({
    label: 'Damaged or dispersed',
    chance: damageIn(short),
  });
});

test('a choice says what it does to the chance of damage, or of losing the unit where that is at stake', () => {
  // Two dice at 4+ beat one half of the time, and beat two 5 times in 16.
  expect(changeInWords(oddsOf(2, 4, 1), oddsOf(2, 4, 2), true)).toBe('Damage 50% → 31%');
  // Three dice all succeed 1 time in 8, and each die against them must fail.
  expect(changeInWords(oddsOf(3, 4, 1), oddsOf(3, 4, 2), true)).toBe('Dispersal 6% → 3%');
});
