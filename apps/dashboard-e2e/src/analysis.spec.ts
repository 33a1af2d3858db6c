import type { Locator } from '@playwright/test';
import { armourBattles } from '@sandtable/armour-battles';
import { phoenixCommand } from '@sandtable/phoenix-command';
import { reviewOf, type Review } from '@sandtable/review';
import { expect, map, shownSeq, test, type Page } from './testing';
import { ambush, reviewStored, tanks as entries } from './testing/recorded';

async function showView(page: Page, view: string): Promise<Locator> {
  await page.getByRole('tab', { name: 'Analysis' }).click();
  const panel = page.getByRole('tabpanel', { name: 'Analysis' });
  await panel.getByRole('button', { name: view, exact: true }).click();
  return panel;
}

const expectShown = (page: Page, seq: number) => expect.poll(() => shownSeq(page)).toBe(seq);

async function chartsFollowTheMapAndMoveIt(page: Page, review: Review): Promise<void> {
  const panel = await showView(page, 'Strength');
  const chart = panel.getByRole('slider', { name: 'Units, over time' });
  const [opening, firstLoss] = review.strength.points;
  const reading = ({ blue, red }: { blue: number; red: number }) =>
    `${review.sides.blue}: ${blue}. ${review.sides.red}: ${red}`;

  await chart.press('Home');
  await expect(chart).toHaveAttribute('aria-valuetext', reading(opening!));
  await chart.press('ArrowRight');
  await chart.press('ArrowRight');
  await expectShown(page, firstLoss!.seq);
  await expect(chart).toHaveAttribute('aria-valuetext', reading(firstLoss!));

  const box = (await chart.boundingBox())!;
  await page.mouse.move(box.x + box.width / 2, box.y + 60);
  await page.mouse.down();
  await page.mouse.move(box.x + box.width * 0.8, box.y + 60, { steps: 3 });
  await page.mouse.up();
  await expect.poll(() => shownSeq(page)).toBeGreaterThan(entries.length * 0.7);
  const cursor = await panel
    .getByRole('slider', { name: 'Army Morale, over time' })
    .locator('[data-cursor]')
    .getAttribute('d');
  expect(Math.abs(parseFloat(cursor!.slice(1)) - box.width * 0.8)).toBeLessThan(2);

  await showView(page, 'Command');
  const { gained, spent, wasted } = review.resources[0]!;
  const account = panel
    .getByRole('region', { name: 'Command Dice', exact: true })
    .getByRole('row', { name: review.sides.blue });
  await expect(account).toHaveText(`${review.sides.blue}${gained}${spent}${wasted}`);

  await showView(page, 'Fire');
  const { by, target, seq } = review.attacks[0]!;
  const [firer, victim] = [by, target].map((id) => review.forces.find((each) => each.id === id)!.name);
  const ring = panel
    .getByRole('group', { name: /^The fire of/ })
    .getByRole('button', { name: `${firer} at ${victim}:` });
  await page.keyboard.press('Home');
  await expect(ring).toHaveAttribute('data-later', 'true');
  await ring.click();
  await expectShown(page, seq);
  await expect(ring).toHaveAttribute('aria-current', 'true');
}

async function overlaysGoAsFarAsTheMoment(page: Page, review: Review): Promise<void> {
  await page.getByRole('slider', { name: 'Moment' }).fill(String(review.losses[1]!.seq));
  const [trails, losses] = ['Trails', 'Losses'].map((name) =>
    map(page).locator(`[aria-label="${name} so far"]`),
  );
  for (const name of ['Trails', 'Losses']) await page.getByRole('button', { name, exact: true }).click();
  const crosses = losses!.locator('g[transform]');
  const legs = async () => (await trails!.innerHTML()).match(/M[\d.]+ /g)?.length ?? 0;
  const legsBy = (seq: number) =>
    review.trails.flatMap((trail) => trail.legs).filter((leg) => leg.seq <= seq).length;
  await expect(crosses).toHaveCount(review.losses.filter(({ seq }) => seq <= review.losses[1]!.seq).length);
  await expect.poll(legs).toBe(legsBy(review.losses[1]!.seq));

  await page.keyboard.press('End');
  await expect(crosses).toHaveCount(review.losses.length);
  await expect.poll(legs).toBe(legsBy(entries.length));
  await page.getByRole('button', { name: 'Losses', exact: true }).click();
  await expect(losses!).toHaveCount(0);
}

async function momentsLeadToTheirEntries(page: Page, review: Review): Promise<void> {
  const panel = await showView(page, 'Moments');
  for (const [name, moments] of [
    ['Turning points', review.turningPoints],
    ['Missed chances', review.missedChances],
  ] as const) {
    const { seq, sentence } = moments[0]!;
    const button = panel.getByRole('list', { name }).getByRole('button').first();
    await expect(button).toContainText(sentence);
    await button.click();
    await expectShown(page, seq);
    await expect(button).toHaveAttribute('aria-current', 'true');
  }
  await expect(panel.getByRole('list', { name: 'Turning points' }).getByRole('button')).toHaveCount(
    review.turningPoints.length,
  );
}

test('charts, overlays, turning points and missed chances are tied to the moment on the map', async ({
  page,
}) => {
  const review = reviewOf(armourBattles, entries);
  await reviewStored(page, entries);
  for (const check of [chartsFollowTheMapAndMoveIt, overlaysGoAsFarAsTheMoment, momentsLeadToTheirEntries]) {
    await test.step(check.name, () => check(page, review));
  }
});

test('luck is a curve and a sentence with a percentile for each side', async ({ page }) => {
  const { luck, sides } = reviewOf(phoenixCommand, ambush);
  await reviewStored(page, ambush);
  const panel = await showView(page, 'Luck');
  await expect(panel).toContainText(luck.sentence);
  for (const side of ['blue', 'red'] as const) {
    await expect(panel.getByRole('region', { name: `The luck of ${sides[side]}` })).toContainText(
      luck[side].sentence,
    );
    expect(luck[side].sentence).toMatch(/\d%/);
  }
  const curve = panel.getByRole('slider', { name: 'Luck, over time' });
  await curve.press('Home');
  await expect(curve).toHaveAttribute('aria-valuetext', `${sides.blue}: 0. ${sides.red}: 0`);
  await curve.press('ArrowRight');
  await expectShown(page, luck.curve[0]!.seq);
});
