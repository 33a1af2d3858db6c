import { expect, PHONE, startBattle, test, timeline, type Page } from './testing';

const press = (page: Page, name: string | RegExp) => page.getByRole('button', { name }).click();

async function takeLink(page: Page, label: string): Promise<string> {
  const { pathname, hash } = new URL(await page.getByLabel(label, { exact: true }).inputValue());
  return pathname + hash;
}

test('a guest contests the offer of their seat, and then moves to a phone by their recovery link', async ({
  page,
  visitor,
}) => {
  const [red, phone] = [await visitor(), await visitor(PHONE)];
  const id = await startBattle({ scenario: 'meeting-engagement', blue: page, red });
  await Promise.all([page, red].map((each) => each.goto(`/battles/${id}`)));
  await press(page, 'Share');
  await press(page, /^Offer the seat of/);
  await press(page, 'Make the link');
  await phone.goto(await takeLink(page, 'Link to the seat'));
  await expect(phone.getByRole('button', { name: 'Take the seat' })).toBeDisabled();
  await red.goto('/');
  await expect(red.getByRole('link', { name: /Your seat is on offer/ })).toBeVisible();
  await red.goto('/my-games');
  await red.getByRole('link', { name: 'Open the battle to keep it' }).click();
  await press(red, 'Keep my seat');
  await expect(timeline(red)).toContainText('stays with its holder');

  await page.reload();
  await red.goto('/');
  await press(red, 'Get my recovery link');
  await phone.goto(await takeLink(red, 'Recovery link'));
  await press(phone, 'Use this browser');
  await expect(phone.getByRole('link', { name: /The Crossroads/ })).toBeVisible();
  await expect(timeline(page)).toContainText('moves to another browser');
});
