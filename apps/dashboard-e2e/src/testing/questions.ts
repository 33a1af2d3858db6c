import { expect, type Locator, type Page } from '@playwright/test';
import { orders } from './battles';

/** The open question's card; with a title, only if it is that one. */
export const question = (page: Page, title?: string | RegExp): Locator =>
  orders(page).getByRole('form', { name: title }).and(page.locator('[data-question]'));
export const instructions = (page: Page): Locator => page.getByRole('region', { name: 'On the table' });

/** Waits until no order is on its way. */
export async function settled(page: Page): Promise<void> {
  await expect(page.locator('[aria-label=Orders][aria-busy=true]')).toHaveCount(0);
}

/** Does what sends the open card, and waits until the server has taken it. */
async function sending(page: Page, send: (card: Locator) => Promise<void>): Promise<void> {
  const card = page.locator(`[data-question="${await question(page).getAttribute('data-question')}"]`);
  await send(card);
  await expect(card).toHaveCount(0);
}

export interface Handful {
  title: string;
  count: number;
  lowest: number;
  highest: number;
}

/** Types the open card's dice and sends them: on the keyboard, which is quicker, or with `tap` on the keypad. */
export function typeDice(
  page: Page,
  dice: number[] | ((asked: Handful) => number[]),
  { tap = false } = {},
): Promise<void> {
  return sending(page, async (card) => {
    const asked = await card.locator('[data-die]').evaluate(({ dataset, parentElement }: HTMLElement) => ({
      title: parentElement!.ariaLabel!,
      count: Number(dataset['count']),
      ...(dataset['die'] === 'd6' ? { lowest: 1, highest: 6 } : { lowest: 0, highest: 9 }),
    }));
    const faces = typeof dice === 'function' ? dice(asked) : dice;
    expect(faces, `the dice for ${asked.title}`).toHaveLength(asked.count);
    if (!tap) return page.keyboard.type(`${faces.join('')}\n`);
    for (const name of [...faces, 'Enter dice'])
      await card.getByRole('button', { name: String(name), exact: true }).click();
  });
}

/** Toggles or picks each of `tick` on the open card, and sends it with `press`. */
export function answerCard(
  page: Page,
  { tick = [], press = 'Answer' }: { tick?: (string | RegExp)[]; press?: string | RegExp } = {},
): Promise<void> {
  return sending(page, async (card) => {
    for (const label of tick) await card.locator('label').filter({ hasText: label }).click();
    await card.getByRole('button', { name: press }).click();
  });
}

/** How often the page itself feels a finger while something is done. */
export async function tapsDuring(page: Page, doing: () => Promise<void>): Promise<number> {
  const felt = await page.evaluateHandle(() => {
    const taps: Event[] = [];
    addEventListener('pointerdown', (event) => taps.push(event), { capture: true });
    return taps;
  });
  await doing();
  return felt.evaluate((taps) => taps.length);
}
