import { join } from 'node:path';
import {
  anyBattle,
  DEPLOY,
  expect,
  networkOf,
  order,
  orders,
  shownSeq,
  stateOf,
  test,
  timeline,
  type Page,
} from './testing';

const lost = (page: Page) => page.getByText('Connection lost');

test('a dropped connection shows, and what was missed or ordered meanwhile arrives', async ({
  page: blue,
  visitor,
}) => {
  const network = await networkOf(blue);
  const red = await visitor();
  const battle = await anyBattle({ blue, red });
  const before = await shownSeq(blue);

  await network.set('down');
  await expect(lost(blue)).toBeVisible();
  await order(red, battle, DEPLOY);
  await blue.getByRole('button', { name: 'Offer a draw' }).click();
  await expect(orders(blue)).toContainText('will be sent as soon as the connection is back');

  await network.set('up');
  await expect(lost(blue)).toBeHidden();
  await expect(orders(red)).toContainText('offers a draw');
  await expect.poll(() => shownSeq(blue)).toBe(before + 2);
  await blue.getByLabel('Show routine entries').check();
  await expect(timeline(blue).getByRole('link', { name: /^Entry/ })).toHaveCount(before + 2);
});

test('both pages ride through a crash of the server, with an order given meanwhile', async ({
  page: blue,
  visitor,
  server,
}) => {
  const red = await visitor();
  const battle = await anyBattle({ blue, red });
  const before = await shownSeq(blue);

  await server.kill();
  try {
    await expect(lost(red)).toBeVisible();
    await blue.getByRole('button', { name: 'Offer a draw' }).click();
    await expect(orders(blue)).toContainText('will be sent as soon as the connection is back');
  } finally {
    await server.restart();
  }
  await red.getByRole('button', { name: 'Decline' }).click();
  await expect(timeline(blue)).toContainText('declines the draw');
  for (const page of [blue, red]) await expect(lost(page)).toBeHidden();
  expect(await stateOf(red, battle, 'seq')).toEqual({ seq: before + 2 });
});

test('an open page follows a restore that cuts the log short', async ({ page: blue, visitor, server }) => {
  const red = await visitor();
  const battle = await anyBattle({ blue, red });
  const before = await shownSeq(blue);
  const backup = join(server.dataDir, 'earlier.sandtable-backup');
  await server.command('backup', backup);

  // The restore adds an entry, so the page will be just one ahead.
  await order(blue, battle, DEPLOY);
  await order(red, battle, DEPLOY);
  await expect.poll(() => shownSeq(blue)).toBe(before + 2);
  await server.stop();
  try {
    await server.command('restore', backup, '--force');
  } finally {
    await server.restart();
  }
  await expect.poll(() => shownSeq(blue)).toBe(before + 1);
  await expect(timeline(blue)).toContainText('restored');
});

test('an order whose answer is lost is sent again, and stored once', async ({ page: blue, visitor }) => {
  const network = await networkOf(blue);
  const red = await visitor();
  const battle = await anyBattle({ blue, red });
  const before = await shownSeq(blue);

  await network.set('losingAnswers');
  await blue.getByRole('button', { name: 'Offer a draw' }).click();
  // Once it is declined, a second copy would be a legal order.
  await red.getByRole('button', { name: 'Decline' }).click();
  await expect(timeline(red)).toContainText('declines the draw');
  await expect.poll(network.answersLost).toBeGreaterThan(1);
  await network.set('up');

  await expect(orders(blue)).toHaveAttribute('aria-busy', 'false');
  await expect(timeline(blue)).toContainText('declines the draw');
  await expect(timeline(blue).getByText('offers a draw')).toHaveCount(1);
  await expect(orders(blue).getByRole('alert')).toHaveCount(0);
  expect(await stateOf(red, battle, 'seq')).toEqual({ seq: before + 2 });
});

test('a delayed order is not given if the decision has changed meanwhile', async ({
  page: blue,
  visitor,
}) => {
  const network = await networkOf(blue);
  const red = await visitor();
  const battle = await anyBattle({ blue, red });
  await order(blue, battle, DEPLOY);
  const takeBack = blue.getByRole('button', { name: 'Take back', exact: true });
  await expect(takeBack).toBeEnabled();

  await network.set('down');
  await takeBack.click();
  await order(red, battle, DEPLOY);
  await network.set('up');
  await expect(orders(blue).getByRole('alert')).toContainText('The battle moved on');
  expect(await stateOf(red, battle, 'request { kind }')).toEqual({ request: null });
});

test('a page that cannot reach the server says so, and loads once it can', async ({ page }) => {
  const network = await networkOf(page);
  await network.set('down');
  await page.goto('/new');
  await expect(page.getByRole('heading', { name: 'No connection' })).toBeVisible();
  await network.set('up');
  await expect(page.getByRole('button', { name: 'Start the battle' })).toBeVisible();
});
