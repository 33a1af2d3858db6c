// Makes the manuals' diagrams, and the README's picture: blue plays the bot until the fight is joined.
import type { Locator } from '@playwright/test';
import { join } from 'node:path';
import { test, type Page } from '../testing';

const IMAGES = join(__dirname, '../../../../docs/images');
const PICTURE = join(IMAGES, 'battle.png');
const SCENARIO = 'meeting-engagement';
const MOST_BATTLES = 3;
/** In hundredths of an inch: how far a unit is sent, with no enemy in its sights and with one. */
const STRIDE = { marching: 1100, fighting: 550 };

/** The buttons that answer every other decision, in order of preference. */
const HABITS = [/^Deploy$/, /^Play /, /^Fire with/, /^Roll the Reaction/, /^Activate .* die$/, /^End pulse/];

/** Clicks the ground east of a unit, which plans its move. */
async function sendAhead(page: Page, name: string, stride: number): Promise<void> {
  const { x, y } = await page
    .locator(`[data-piece][aria-label="${name}"]`)
    .evaluate((hull: SVGGraphicsElement, east) => {
      const { x, y } = new DOMPoint(east, 0).matrixTransform(hull.getScreenCTM() ?? undefined);
      return { x, y };
    }, stride);
  await page.mouse.click(x, y);
}

async function isFightJoined(page: Page): Promise<boolean> {
  const shown = await page.locator('main').innerText();
  const group = page.getByRole('group', { name: 'Active group' }).getByRole('button');
  return /Turn [2-9] of/.test(shown) && (await group.count()) > 2;
}

/** True when the page shows a planned move and the odds of its shot; false if the battle ended first. */
async function playUntilMidFight(page: Page): Promise<boolean> {
  const orders = page.getByRole('region', { name: 'Orders' });
  const button = (name: RegExp): Locator => orders.getByRole('button', { name, disabled: false }).first();
  const shows = (locator: Locator): Promise<boolean> => locator.isVisible();
  const sent = new Set<string>();

  async function manoeuvre(): Promise<boolean> {
    const inHand = orders.getByRole('group', { name: 'Active group' }).getByRole('button', { pressed: true });
    const name = await inHand.evaluate((chip) => chip.firstChild?.textContent ?? '');
    const odds = orders.getByRole('group', { name: 'Odds' });
    if (!sent.has(name) && (await shows(orders.getByText(/^Drag /)))) {
      sent.add(name);
      await sendAhead(page, name, (await shows(odds)) ? STRIDE.fighting : STRIDE.marching);
      return false;
    }
    const isInRange = (await shows(odds)) && !(await odds.innerText()).includes('out of range');
    if (isInRange && (await shows(button(/^Move and fire at/))) && (await isFightJoined(page))) return true;
    for (const choice of [...(isInRange ? [/^(Move and f|F)ire at/] : []), /^Move$/, /^End activation/]) {
      if (await shows(button(choice)))
        return button(choice)
          .click()
          .then(() => false);
    }
    return false;
  }

  while (!(await shows(page.getByRole('region', { name: 'Result' })))) {
    // Long enough for a queued shot to follow its move.
    await page.waitForTimeout(250);
    if (await shows(orders.and(page.locator('[aria-busy=true]')))) continue;
    if (await shows(orders.getByRole('group', { name: 'Active group' }))) {
      if (await manoeuvre()) return true;
      continue;
    }
    for (const habit of HABITS) {
      if (!(await shows(button(habit)))) continue;
      if (habit.test('Activate a die')) sent.clear();
      await button(habit).click();
      break;
    }
  }
  return false;
}

test("the README's picture", async ({ page }) => {
  for (let battles = 0; battles < MOST_BATTLES; battles += 1) {
    await page.goto(`/new?scenario=${SCENARIO}`);
    await page.getByRole('button', { name: 'Start the battle' }).click();
    await page.getByRole('region', { name: 'Orders' }).waitFor();
    if (!(await playUntilMidFight(page))) continue;
    await page.mouse.move(0, 0);
    await page.screenshot({ path: PICTURE });
    return console.log(`Wrote ${PICTURE}`);
  }
  throw new Error(`${MOST_BATTLES} battles ended with no moment worth a picture.`);
});

test("the manuals' diagrams", async ({ page }) => {
  for (const manual of ['armour-battles', 'phoenix-command']) {
    await page.goto(`/rules/${manual}`);
    for (const figure of await page.locator('[data-diagram]').all()) {
      const path = join(IMAGES, 'diagrams', `${await figure.getAttribute('data-diagram')}.png`);
      await figure.locator('> svg').screenshot({ path });
    }
  }
});
