import { anyBattle, DEPLOY, expect, graphql, map, order, orders, PHONE, status, test } from './testing';

test('the usual choices start a battle against a bot in two clicks', async ({ page }) => {
  await page.goto('/');
  await page.getByRole('link', { name: 'Start a battle' }).click();
  await page.getByRole('button', { name: 'Start the battle' }).click();
  await expect(status(page)).toContainText('Your decision');
  await expect(page).toHaveTitle(/Your turn/);

  await page.getByRole('link', { name: 'Sandtable' }).click();
  await expect(page.getByRole('link', { name: 'Your turn' })).toBeVisible();
});

test('a friend joins by the link, on a phone and over plain HTTP', async ({ page, visitor, clubURL }) => {
  await page.goto('/new?saved=a-wrong-id');
  await expect(page.getByText('The scenario in this link was not found')).toBeVisible();
  await page.getByRole('radio', { name: 'A friend' }).check();
  await page.getByLabel('Your name').fill('Sample <b>host</b>');
  await page.getByRole('button', { name: 'Start the battle' }).click();
  await expect(page.getByRole('img', { name: 'QR code' })).toBeVisible();
  await expect(page.getByText('To be rolled')).toHaveCount(2);
  const invitation = new URL(await page.getByLabel('Invitation link').inputValue()).pathname;

  const friend = await visitor({ ...PHONE, baseURL: clubURL });
  await friend.goto(invitation);
  expect(await friend.evaluate(() => isSecureContext)).toBe(false);
  await expect(friend.getByText('Sample <b>host</b>')).toBeVisible();
  await friend.getByLabel('Your name').fill('Sample friend');
  await friend.getByRole('button', { name: 'Take the seat' }).tap();

  await expect(map(friend)).toBeVisible();
  expect(await friend.evaluate(() => document.documentElement.scrollWidth)).toBe(PHONE.viewport.width);
  await expect(status(page)).toContainText('Your decision');
  await expect(page.getByText('Sample friend')).toBeVisible();
  await friend.getByRole('button', { name: 'Offer a draw' }).tap();
  await expect(orders(page)).toContainText('offers a draw');

  const latecomer = await visitor();
  await latecomer.goto(invitation);
  await expect(latecomer.getByRole('heading', { name: 'This seat is taken' })).toBeVisible();
});

test("a shared screen hides a side's view whenever the decision passes", async ({ page }) => {
  const battle = await anyBattle({ blue: page, red: page });
  const handOver = page.getByRole('group', { name: 'Hand-over' });
  const pieces = map(page).locator('[data-piece]');
  const first = await handOver.getByRole('heading').innerText();
  await expect(pieces).toHaveCount(0);

  await handOver.getByRole('button', { name: /^I command/ }).click();
  await expect(pieces.and(page.locator('[data-side=blue]')).first()).toBeVisible();
  await order(page, battle, DEPLOY, 'blue');
  await expect(handOver.getByRole('heading')).not.toHaveText(first);
  await expect(pieces).toHaveCount(0);

  await handOver.getByRole('button', { name: /^I command/ }).click();
  await expect(pieces.and(page.locator('[data-side=red]')).first()).toBeVisible();
  await expect(pieces.and(page.locator('[data-side=blue]'))).toHaveCount(0);
});

test("an earlier moment does not carry one side's secrets over to the other", async ({ page }) => {
  const battle = await anyBattle({ blue: page, red: page });
  await order(page, battle, { offerDraw: {} }, 'red');
  await page.getByRole('button', { name: /^I command/ }).click();
  await page.keyboard.press('Home');
  await expect(status(page)).toContainText('Looking back');
  await expect(map(page).locator('[data-piece]').first()).toBeVisible();

  // The next view of that moment never arrives, so nothing can take the place of the last.
  await page.route('**/graphql', (route) =>
    route.request().postData()?.includes('query State') ? route.abort() : route.continue(),
  );
  await order(page, battle, DEPLOY, 'blue');
  await expect(page.getByRole('group', { name: 'Hand-over' })).toBeVisible();
  await expect(map(page).locator('[data-piece]')).toHaveCount(0);
});

test('a saved scenario is offered, and a faulty table pack is refused with its line', async ({ page }) => {
  const { scenarios } = await graphql(page, '{ scenarios { text } }');
  const { saveScenario } = await graphql(
    page,
    'mutation ($text: String!) { saveScenario(input: { text: $text }) { ... on SavedScenario { id } } }',
    { text: scenarios[0].text },
  );
  await page.goto(`/new?saved=${saveScenario.id}`);
  await expect(page.getByRole('radio', { name: /Yours/ })).toBeChecked();

  await page.getByText('Clock, umpire and optional rules').click();
  await page
    .getByLabel('Use my own table pack')
    .setInputFiles({ name: 'club.yaml', mimeType: 'text/yaml', buffer: Buffer.from('a: 1\nb: [\n') });
  await expect(page.getByText('Table pack: club.yaml')).toBeVisible();
  await page.getByRole('button', { name: 'Start the battle' }).click();
  await expect(page.locator('form').getByRole('alert')).toContainText(/line \d/i);

  await page.getByRole('button', { name: 'Remove' }).click();
  await page.getByRole('button', { name: 'Start the battle' }).click();
  await expect(status(page)).toContainText('Your decision');
});
