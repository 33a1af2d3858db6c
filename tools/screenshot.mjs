// Makes the README's picture: plays blue against the bot in a browser until the fight is joined.
import { chromium } from '@playwright/test';
import { mkdirSync, mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { buildOrStop } from './lib/build.mjs';
import { addressOf, exitCodeOf, launch, root, stopWith } from './lib/processes.mjs';
import { findChromium } from './lib/programs.mjs';

const PICTURE = join(root, 'docs', 'images', 'battle.png');
const SCENARIO = 'meeting-engagement';
const MOST_BATTLES = 3;
/** In hundredths of an inch: how far a unit is sent, with no enemy in its sights and with one. */
const STRIDE = { marching: 1100, fighting: 550 };

/** The buttons that answer every other decision, in order of preference. */
const HABITS = [/^Deploy$/, /^Play /, /^Fire with/, /^Roll the Reaction/, /^Activate .* die$/, /^End pulse/];

/** Clicks the ground east of a unit, which plans its move. */
async function sendAhead(page, name, stride) {
  const { x, y } = await page.locator(`[data-piece][aria-label="${name}"]`).evaluate((hull, east) => {
    const { x, y } = new globalThis.DOMPoint(east, 0).matrixTransform(hull.getScreenCTM());
    return { x, y };
  }, stride);
  await page.mouse.click(x, y);
}

async function isFightJoined(page) {
  const shown = await page.locator('main').innerText();
  const group = page.getByRole('group', { name: 'Active group' }).getByRole('button');
  return /Turn [2-9] ·/.test(shown) && (await group.count()) > 2;
}

/** True when the page shows a planned move and the odds of its shot; false if the battle ended first. */
async function playUntilMidFight(page) {
  const orders = page.getByRole('region', { name: 'Orders' });
  const button = (name) => orders.getByRole('button', { name, disabled: false }).first();
  const shows = (locator) => locator.isVisible();
  const sent = new Set();

  async function manoeuvre() {
    const inHand = orders.getByRole('group', { name: 'Active group' }).getByRole('button', { pressed: true });
    const name = await inHand.evaluate((chip) => chip.firstChild.textContent);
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

async function takePicture(browser, url) {
  const page = await browser.newPage({ viewport: { width: 1440, height: 900 }, reducedMotion: 'reduce' });
  for (let battles = 0; battles < MOST_BATTLES; battles += 1) {
    await page.goto(new URL(`/new?scenario=${SCENARIO}`, url).href);
    await page.getByRole('button', { name: 'Start the battle' }).click();
    await page.getByRole('region', { name: 'Orders' }).waitFor();
    if (!(await playUntilMidFight(page))) continue;
    await page.mouse.move(0, 0);
    mkdirSync(dirname(PICTURE), { recursive: true });
    await page.screenshot({ path: PICTURE });
    return;
  }
  throw new Error(`${MOST_BATTLES} battles ended with no moment worth a picture.`);
}

const executablePath = findChromium();
if (!executablePath) stopWith('No Chromium or Chrome was found. Install one, or set CHROMIUM to its path.');
if (!process.env.SANDTABLE_DIST) await buildOrStop();

const command = join(process.env.SANDTABLE_DIST ?? join(root, 'dist'), 'cli', 'sandtable.mjs');
const dataDir = mkdtempSync(join(tmpdir(), 'sandtable-screenshot-'));
const server = launch(
  [process.execPath, command, 'serve', '--host', '127.0.0.1', '--port', '0', '--data-dir', dataDir],
  { stdio: ['ignore', 'pipe', 'inherit'], env: { DATABASE_URL: undefined, PUBLIC_URL: undefined } },
);
const stopped = exitCodeOf(server);
let browser;
try {
  const url = await addressOf(server);
  browser = await chromium.launch({ executablePath, args: ['--disable-gpu', '--no-proxy-server'] });
  await takePicture(browser, url);
  console.log(`Wrote ${PICTURE}`);
} finally {
  await browser?.close();
  server.stdout.resume();
  server.kill();
  await stopped;
  rmSync(dataDir, { recursive: true, force: true });
}
