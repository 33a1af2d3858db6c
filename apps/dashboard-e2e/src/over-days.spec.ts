import { alpha, button, deployed, expectAt, expectPoints, figures, go, zulu } from './phoenix-positions';
import { anyBattle, clickMap, DEPLOY, expect, order, test } from './testing';

test('over days, a plan and an away order outlast a reload, and the absent side banks unasked', async ({
  page,
  visitor,
}) => {
  const red = await visitor();
  const battle = await deployed(
    { blue: page, red, correspondence: true },
    { blue: [alpha()], red: [zulu()] },
  );
  await button(page, 'Away orders').click();
  await page.getByLabel('Banking CP').selectOption('Bank up to 2 CP');
  await expect(page.getByRole('dialog')).toContainText('A unit saves up 2 CP');
  await page.keyboard.press('Escape');
  await clickMap(page, [10, 28]);
  await expect(figures(page)).toContainText('Moves 4″');

  await page.keyboard.press('ArrowLeft');
  await expect(go(page)).toBeHidden();
  await page.goto(`/battles/${battle}`);
  await expect(figures(page)).toContainText('Moves 4″');
  await go(page).click();
  await expectAt(page, battle, 'alpha-1', [10, 28]);
  await expect(figures(page)).not.toContainText('Moves');

  await button(page, 'Finish').click();
  await expectPoints(red, 1);
  await button(page, 'Away orders').click();
  await expect(page.getByLabel('Banking CP')).toHaveValue('two');
});

test('an away order stands though the battle moves on while it is on its way', async ({ page }) => {
  const battle = await anyBattle({ blue: page, red: 'bot', correspondence: true });
  await button(page, 'Away orders').click();
  let deploying: Promise<unknown> | undefined;
  await page.route('**/graphql', async (route) => {
    if (route.request().postData()?.includes('"setAwayOrder"'))
      await (deploying ??= order(page, battle, DEPLOY));
    await route.fallback();
  });
  const matter = page.getByRole('dialog').getByRole('combobox').first();
  const other = await matter.locator('option:not(:checked)').first().getAttribute('value');
  await matter.selectOption(other);
  await expect(matter).toHaveValue(other!);
  expect(deploying).toBeDefined();
});
