import type { Locator } from '@playwright/test';
import { clickMap, expect, map, orders, status, test, type Page } from './testing';

const card = (page: Page): Locator => page.getByRole('region', { name: 'Lesson' });
const task = (page: Page): Locator => card(page).locator('[data-task]');
const stepsDone = (page: Page): Locator => card(page).getByRole('progressbar');

/** The button that a learner would take these words for. */
async function press(page: Page, words: string): Promise<void> {
  const alike = orders(page).getByRole('button', { name: new RegExp(`\\b${words}\\b`) });
  const exact = orders(page).getByRole('button', { name: words, exact: true });
  await expect(alike.first()).toBeEnabled();
  await ((await exact.count()) > 0 ? exact : alike).first().click();
}

/** At its middle, or so many inches south of that. */
async function pickRing(page: Page, south = 0): Promise<void> {
  const ring = map(page).getByRole('img', { name: 'Purple ring' });
  const inches = async (name: string) => Number(await ring.getAttribute(name)) / 100;
  await clickMap(page, [await inches('cx'), (await inches('cy')) + south]);
}

/** Steps that ask for more than named buttons and the ring, by some of their words. */
const OTHER_STEPS: Record<string, (page: Page) => Promise<void>> = {
  'the pair of 4s': (page) => press(page, 'Play 2 dice showing 4'),
  'the same for the other tank': async (page) => {
    await pickRing(page, -2);
    await press(page, 'Move');
    await expect(orders(page)).toContainText('Drag Sherman 2');
    await pickRing(page, 2);
    await press(page, 'Move');
  },
  'pick the Rifleman': async (page) => {
    await pickRing(page);
    await clickMap(page, 'rifleman-1');
    await press(page, 'Go');
  },
};

async function doAsTold(page: Page): Promise<void> {
  const words = await task(page).innerText();
  const other = Object.entries(OTHER_STEPS).find(([some]) => words.includes(some));
  if (other) return other[1](page);
  const parts = await task(page).evaluate((line) =>
    [...line.childNodes].map((node) => ({ isButton: node.nodeName === 'B', text: node.textContent ?? '' })),
  );
  for (const { isButton, text } of parts) {
    if (isButton) await press(page, text);
    else if (/\bpick\b/i.test(text)) await pickRing(page);
  }
}

/** From whichever step is on show. */
async function finishLesson(page: Page): Promise<void> {
  const count = async (name: string) => Number(await stepsDone(page).getAttribute(name));
  for (let done = await count('value'); done < (await count('max')); done++) {
    await doAsTold(page);
    await expect(stepsDone(page)).toHaveAttribute('value', String(done + 1));
  }
  await expect(card(page)).toContainText('Well done.');
}

for (const { game, blunder, scenario } of [
  { game: 'Armour Battles', blunder: 'Play 1 die showing 2', scenario: 'The Crossroads' },
  { game: 'Phoenix Command', blunder: 'Pass', scenario: 'The Farmhouse' },
]) {
  test(`doing as told finishes every lesson of ${game}, and leads to the novice bot`, async ({ page }) => {
    const changes: string[] = [];
    page.on('request', (request) => request.postData()?.includes('mutation') && changes.push(request.url()));
    await page.goto('/');
    const picture = page.getByRole('link', { name: game }).locator('img');
    await picture.evaluate((image: HTMLImageElement) => image.decode());
    await page.getByRole('link', { name: 'Learn to play' }).click();
    const course = page.getByRole('group', { name: game });
    await expect(course.getByRole('listitem').first()).toBeVisible();
    const lessons = await course.getByRole('listitem').count();
    await course.getByRole('link', { name: 'Start the first lesson' }).click();

    await card(page).getByRole('button', { name: 'Show me' }).click();
    await expect(stepsDone(page)).toHaveAttribute('value', '1');
    await press(page, blunder);
    await expect(card(page)).toContainText('Not quite.');
    await card(page).getByRole('button', { name: 'Try again' }).click();

    for (let lesson = 1; lesson <= lessons; lesson++) {
      await expect(card(page)).toContainText(`Lesson ${lesson} of ${lessons}`);
      await finishLesson(page);
      if (lesson < lessons) await card(page).getByRole('button', { name: 'Next lesson' }).click();
    }
    await expect(status(page)).toContainText('Victory');
    expect(changes).toEqual([]);

    await card(page).getByRole('button', { name: 'Play the novice bot' }).click();
    await expect(page).toHaveTitle(`● Your turn · ${scenario} · Sandtable`);
    await expect(page.getByText(/Bot \(novice\)/i)).toBeVisible();
    await page.getByRole('link', { name: 'Learn', exact: true }).click();
    await expect(course.getByText('Done', { exact: true })).toHaveCount(lessons);
  });
}
