import { answerCard, expect, instructions, markers, tapDice, type Page } from '../../testing';
import { all, button, press, roll, scenarioOf, unit } from './positions';

export { roll as rollFor };

/** Two tanks a side and one farm, for a single turn. The sides are Westland (blue) and Eastland (red). */
export const TABLE_GAME = {
  ...scenarioOf({
    turnLimit: 1,
    blue: { units: [unit('sherman-1', 'm4-75', [12, 15]), unit('sherman-2', 'm4-75', [12, 19])] },
    red: {
      staffOrders: 1,
      units: [unit('panzer-1', 'panzer-iv', [34, 15]), unit('panzer-2', 'panzer-iv', [34, 19])],
    },
  }),
  objectives: [{ id: 'farm', name: 'The farm', x: 24, y: 15, worth: 1 }],
};

export const TABLE_GAME_RESULT = { winner: 'blue', scores: { blue: 100, red: 25 } };

/** Each side's phone, open at the battle. One page for both is a shared phone. */
export interface Phones {
  blue: Page;
  red: Page;
}

/** Sherman 1 drives out, and Panzer 1 drives it back. */
export async function openTheGame({ blue, red }: Phones): Promise<void> {
  await press(blue, 'Deploy');
  if (red === blue) await expect(blue.getByText('Your decision, Eastland')).toBeVisible();
  else await expect(button(blue, 'Deploy')).toBeHidden();
  await press(red, 'Deploy');
  await roll(blue, 'Command Dice', all(3, 5));
  await roll(red, 'Command Dice', all(3, 2));
  await press(blue, 'Sherman 2', 'Activate 2 units for 1 die');
  await roll(blue, 'Movement', [5]);
  await press(blue, 'Move Sherman 1 up to 11 inches');
  await expect(instructions(blue)).toContainText('Move Sherman 1 up to 11 inches.');

  if (red === blue) await press(red, 'Eastland: opportunity fire');
  await press(red, 'Fire with Panzer 1');
  await answerCard(red, { press: /^Effective/ });
  await roll(red, 'Anti-Tank Dice', [6, 4, ...all(6, 1)]);
  await roll(blue, 'Reaction Check', [4, ...all(5, 1)]);
  await roll(blue, 'Forced back', [3]);
  await expect(instructions(blue)).toContainText(
    'Sherman 1 must fall back 9 inches, straight away from Panzer 1',
  );
  await expect(instructions(blue)).not.toContainText('Move Sherman 1');
  await expect(markers(blue)).toContainText(/Sherman 1Disruption 1 of \dSuppressed/);
  await expect(markers(blue)).toBeInViewport({ ratio: 1 });
}

/** Sherman 2 disperses Panzer 1, behind a hedge. The enemy could answer, and has a Staff Order to think about. */
export async function fireAnOrdinaryShot({ blue, red }: Phones): Promise<void> {
  await press(blue, 'Fire at Panzer 1');
  await answerCard(blue, { tick: ['light cover'], press: /^Effective/ });
  await tapDice(blue, 'Anti-Tank Dice', '4 hits, 1 six');
  await tapDice(red, 'Reaction Check', '1 success, no sixes');
  await tapDice(red, 'Army Morale loss', '3');
  await expect(instructions(red)).toContainText('Take Panzer 1 off the table.');
}

/** Westland takes the farm, and both sides agree to the result. */
export async function endTheGame({ blue, red }: Phones): Promise<void> {
  await press(blue, 'End activation', 'End pulse, losing 2 dice');
  await press(red, 'End pulse, losing 3 dice');
  await answerCard(red, { tick: ['Westland'] });
  for (const [page, name] of [
    [blue, 'Westland'],
    [red, 'Eastland'],
  ] as const) {
    if (red === blue)
      await expect(page.getByRole('heading', { name: `Is that right, ${name}?` })).toBeVisible();
    await press(page, 'Confirm the result');
  }
}
