import {
  anyBattle,
  dragMap,
  expect,
  map,
  order,
  status,
  PHONE,
  screenPoint,
  swipeMap,
  tapMap,
  test,
  type Page,
} from './testing';

/** A closed battle, where no game's controls take the map's input. */
async function idleBattle(page: Page): Promise<void> {
  await order(page, await anyBattle({ blue: page, red: 'bot' }), { concede: {} });
  await expect(status(page)).toContainText('conceded');
}

async function pixelsPerInch(page: Page): Promise<number> {
  return (await screenPoint(page, [1, 0])).x - (await screenPoint(page, [0, 0])).x;
}

test('the mouse zooms and pans, and the ruler measures without panning', async ({ page }) => {
  await idleBattle(page);
  const fitted = await pixelsPerInch(page);
  await page.getByRole('button', { name: 'Zoom in' }).click();
  expect(await pixelsPerInch(page)).toBeCloseTo(fitted * 1.5);
  const target = await screenPoint(page, [28, 20]);
  await dragMap(page, [24, 18], [28, 20]);
  expect(Math.abs((await screenPoint(page, [24, 18])).x - target.x)).toBeLessThan(2);

  await page.getByRole('button', { name: 'Show the whole table' }).click();
  const origin = await screenPoint(page, [0, 0]);
  await page.getByRole('button', { name: 'Ruler' }).click();
  await dragMap(page, [20, 16], [28, 22]);
  await expect(map(page).getByLabel('Measurement')).toHaveText(/^(9\.9|10|10\.1)″$/);
  expect(await screenPoint(page, [0, 0])).toEqual(origin);
});

test('fingers pinch, measure, and ask about a piece', async ({ visitor }) => {
  const page = await visitor(PHONE);
  await idleBattle(page);
  const tank = map(page).locator('[data-piece]').first();
  await tapMap(page, (await tank.getAttribute('data-piece'))!);
  await expect(page.locator('strong').getByText((await tank.getAttribute('aria-label'))!)).toBeVisible();

  await page.getByRole('button', { name: 'Ruler' }).tap();
  await swipeMap(page, [
    [20, 18],
    [32, 18],
  ]);
  await expect(map(page).getByLabel('Measurement')).toHaveText(/^(11\.[7-9]|12|12\.[1-3])″$/);

  const fitted = await pixelsPerInch(page);
  await swipeMap(
    page,
    [
      [20, 18],
      [14, 18],
    ],
    [
      [28, 18],
      [34, 18],
    ],
  );
  expect(await pixelsPerInch(page)).toBeGreaterThan(fitted * 2);
});

test('the keyboard has a crosshair that does what a pointer does', async ({ page }) => {
  await anyBattle({ blue: page, red: 'bot' });
  await page.getByRole('button', { name: 'Ruler' }).focus();
  for (const key of [
    'Enter',
    ...Array(4).fill('Shift+Tab'),
    'Enter',
    ...Array(3).fill('ArrowLeft'),
    'Enter',
  ]) {
    await page.keyboard.press(key);
  }
  await expect(map(page).getByLabel('Measurement')).toHaveText('3″');
  await expect(page.getByRole('button', { name: 'Back to the present' })).toHaveCount(0);
});
