import type { Route } from '@playwright/test';
import { readFile } from 'node:fs/promises';
import { createClub, signUp } from './accounts-steps';
import { expect, test } from './testing';

test('choices made while replies are slow add up, and Import waits for the last', async ({ page }) => {
  await page.goto(`/clubs/${await createClub(page)}?tab=roster`);
  await page.getByRole('button', { name: 'Import', exact: true }).click();
  const dialog = page.getByRole('dialog');
  await dialog.getByLabel('Or paste').fill('Name\tClub\tRating\nSample One\tNorth\t1400');
  await dialog.getByRole('button', { name: 'Preview' }).click();
  const [club, rating] = [dialog.getByLabel('B: Club'), dialog.getByLabel('C: Rating')];
  const importing = dialog.getByRole('button', { name: 'Import 1 player' });
  await expect(importing).toBeEnabled();

  const held: Route[] = [];
  await page.route(/graphql\?import/, (route) => void held.push(route));
  async function sent(index: number): Promise<Route> {
    await expect.poll(() => held.length).toBeGreaterThan(index);
    return held[index]!;
  }
  for (const column of [rating, club]) await column.selectOption('Not used');
  await Promise.all([page.waitForResponse(/graphql\?import/), (await sent(0)).continue()]);
  for (const column of [rating, club]) await expect(column).toHaveValue('');
  await expect(importing).toBeDisabled();
  await (await sent(1)).continue();
  await importing.click();
  const saving = await sent(2);
  const { columns } = saving.request().postDataJSON().variables;
  expect(columns.filter(({ column }: { column: string }) => column)).toEqual([
    { field: 'name', column: 'A' },
  ]);
  await saving.continue();
  await expect(dialog).toBeHidden();
});

test('a roster is put right and imported, exported, and moved with its club', async ({ page, visitor }) => {
  await page.goto(`/clubs/${await createClub(page, 'Sample Moving Club')}?tab=roster`);
  await page.getByRole('button', { name: 'Import', exact: true }).click();
  const dialog = page.getByRole('dialog');

  const messy =
    'Members\r\n\r\nNAME;Club;Rating\r\nSample Zoë;North;1.512,5\r\n=Sample Two;South;high\r\nsample zoë ;;\r\nSample Four;;\r\n';
  await dialog
    .getByLabel('Choose a file')
    .setInputFiles({ name: 'members.csv', mimeType: 'text/csv', buffer: Buffer.from(messy, 'latin1') });
  await expect(dialog.getByRole('alert')).toContainText('3 rows have problems');
  await expect(dialog.getByRole('row', { name: /^5 .*must be a number/ })).toBeVisible();
  await expect(dialog.getByRole('row', { name: /^6 .*Row 4 has the same name/ })).toBeVisible();
  await expect(dialog.getByRole('button', { name: 'Import' })).toBeDisabled();

  await dialog.getByRole('button', { name: 'Back' }).click();
  await dialog.getByLabel('Or paste').fill('Name\tRating\nSample Zoë\t1512,5\n=Sample Two\t1400');
  await dialog.getByRole('button', { name: 'Preview' }).click();
  await dialog.getByRole('button', { name: 'Import 2 players' }).click();
  await expect(dialog).toBeHidden();
  await expect(page.getByText('Sample Zoë')).toBeVisible();

  async function saved(press: () => Promise<void>): Promise<string> {
    const [download] = await Promise.all([page.waitForEvent('download'), press()]);
    return download.path();
  }
  const csv = await readFile(
    await saved(() => page.getByRole('button', { name: 'Export CSV' }).click()),
    'utf8',
  );
  expect(csv).toMatch(/^\uFEFFName,Club,Rating\r\n/);
  expect(csv).toContain("'=Sample Two,,1400");

  await page.getByRole('tab', { name: 'Settings' }).click();
  await page.getByRole('button', { name: 'Export the club' }).click();
  const clubFile = await saved(() => dialog.getByRole('button', { name: 'Save the file' }).click());

  const other = await visitor();
  await signUp(other, 'Sample New Owner');
  await other.goto('/clubs');
  await other.getByRole('button', { name: 'Import a club' }).click();
  const chooser = other.getByLabel('Choose a club file');
  await chooser.setInputFiles({ name: 'wrong.zip', mimeType: 'application/zip', buffer: Buffer.from(csv) });
  await other.getByRole('button', { name: 'Import the club' }).click();
  await expect(other.getByRole('dialog').getByRole('alert')).toContainText('not a club file');
  await chooser.setInputFiles(clubFile);
  await other.getByRole('button', { name: 'Import the club' }).click();
  await expect(other.getByRole('heading', { name: 'Sample Moving Club', level: 1 })).toBeVisible();
  await other.getByRole('tab', { name: 'Roster' }).click();
  await expect(other.getByText('Sample Zoë')).toBeVisible();
});
