import { expect, type Locator, type Page } from '@playwright/test';
import { orders } from './battles';

/** The open question's card; with a title, only if it is that one. */
export const question = (page: Page, title?: string | RegExp): Locator =>
  orders(page).getByRole('form', { name: title }).and(page.locator('[data-question]'));
export const markers = (page: Page): Locator => page.getByRole('list', { name: 'Markers' });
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
    for (const name of ['Type every die', ...faces, 'Enter dice'])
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

/** Taps the key whose name ends with each of these, such as "3 hits, 1 six" or a single die's face, and so sends the card. */
export async function tapDice(page: Page, title: string | RegExp, ...keys: string[]): Promise<void> {
  await expect(question(page, title)).toBeVisible();
  await sending(page, async (card) => {
    for (const key of keys) await card.getByRole('button', { name: new RegExp(`(^|, )${key}$`) }).click();
  });
}

/** How often the pages themselves feel a finger while something is done. */
export async function tapsDuring(pages: Page[], doing: () => Promise<void>): Promise<number> {
  const listen = (): Event[] => {
    const taps: Event[] = [];
    addEventListener('pointerdown', (event) => taps.push(event), { capture: true });
    return taps;
  };
  const felt = await Promise.all([...new Set(pages)].map((page) => page.evaluateHandle(listen)));
  await doing();
  const counts = await Promise.all(felt.map((each) => each.evaluate((taps) => taps.length)));
  return counts.reduce((sum, count) => sum + count);
}
