import { anyBattle, DEPLOY, expect, order, test } from './testing';

test('GraphiQL and the OpenAPI page work with nothing from outside the server', async ({
  page,
  visitor,
  baseURL,
}) => {
  const strays: string[] = [];
  page.on('request', (request) => {
    if (!request.url().startsWith(baseURL!) && !/^(data|blob):/.test(request.url()))
      strays.push(request.url());
  });
  const red = await visitor();
  const battle = await anyBattle({ blue: page, red });

  await page.getByRole('link', { name: 'GraphQL' }).click();
  const answer = page.getByLabel('Result Window');
  await page.getByRole('button', { name: /^Execute query/ }).click();
  await expect(answer).toContainText('meeting-engagement');
  await page.getByRole('button', { name: 'Show Documentation Explorer' }).click();
  await expect(page.getByLabel('Documentation Explorer', { exact: true })).toContainText('ArmourAttackKind');

  await page.getByRole('button', { name: 'FollowBattle' }).click();
  await page.getByLabel('Query Editor').getByText('BATTLE_ID').dblclick();
  await page.keyboard.insertText(battle);
  // GraphiQL takes in an edit, and with it the operation's name, only after a pause in the typing.
  await expect.poll(() => page.evaluate(() => localStorage.getItem('graphiql:query'))).toContain(battle);
  await page.getByRole('button', { name: /^Execute query/ }).click();
  await expect(answer).toContainText('"sentence"');
  await order(red, battle, DEPLOY);
  await expect(answer).toContainText('deploys');

  await page.getByRole('link', { name: 'REST', exact: true }).click();
  const operation = page.locator('.opblock', { has: page.locator('[data-path="/api/v1/server"]') });
  await operation.getByRole('button').first().click();
  await operation.getByRole('button', { name: 'Try it out' }).click();
  await operation.getByRole('button', { name: 'Execute' }).click();
  await expect(operation.locator('.live-responses-table')).toContainText(`"url": "${baseURL}"`);
  expect(strays).toEqual([]);
});
