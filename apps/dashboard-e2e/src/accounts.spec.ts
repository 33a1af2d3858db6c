import type { Route } from '@playwright/test';
import { readFileSync } from 'node:fs';
import { createClub, joinClub, PASSWORD, signUp } from './accounts-steps';
import { expect, graphql, PHONE, startBattle, test, visit, type Page } from './testing';

const press = (page: Page, name: string) => page.getByRole('button', { name, exact: true }).click();
const rowOf = (page: Page, text: string) => page.getByRole('row').filter({ hasText: text });

async function takeLink(page: Page): Promise<string> {
  const { pathname } = new URL(await page.getByLabel('One-time link').inputValue());
  await press(page, 'Close');
  return pathname;
}

test('a guest signs up, keeps his battle on a phone, exports his data and is erased', async ({
  page,
  visitor,
  clubURL,
}) => {
  await startBattle({ scenario: 'meeting-engagement', blue: page, red: page });
  await page.goto('/sign-in?next=//elsewhere.example');
  await page.getByRole('link', { name: 'Make an account' }).click();
  await page.getByLabel('Your name').fill('Sample Nomad');
  await page.getByLabel('Username').fill('sample-nomad');
  await page.getByLabel('Password').fill(PASSWORD);
  await press(page, 'Sign up');
  const code = await page
    .getByRole('list', { name: 'Recovery codes' })
    .getByRole('listitem')
    .last()
    .innerText();
  await press(page, 'Continue');
  await expect(page.getByRole('heading', { name: 'My battles' })).toBeVisible();

  const phone = await visitor({ ...PHONE, baseURL: clubURL });
  await phone.goto('/sign-in');
  await phone.getByLabel('Username').fill('Sample-Nomad');
  await phone.getByLabel('Password').fill('not the password');
  await press(phone, 'Sign in');
  await expect(phone.getByText('The username or the password is wrong.')).toBeVisible();
  await phone.getByLabel('Password').fill(PASSWORD);
  await press(phone, 'Sign in');
  await expect(phone.getByRole('link', { name: /The Crossroads.*Your turn/ })).toBeVisible();
  const signOut = phone.getByRole('button', { name: 'Sign out' });
  for (const dismiss of [() => phone.keyboard.press('Escape'), () => phone.touchscreen.tap(5, 600)]) {
    await press(phone, 'Menu');
    await expect(signOut).toBeVisible();
    await dismiss();
    await expect(signOut).toBeHidden();
  }
  await press(phone, 'Menu');
  await press(phone, 'Sign out');
  await expect(phone.getByRole('link', { name: 'Sign in' })).toBeVisible();

  await press(page, 'Sample Nomad');
  await page.getByRole('link', { name: 'Your account' }).click();
  const [download] = await Promise.all([page.waitForEvent('download'), press(page, 'Download my data')]);
  expect(JSON.parse(readFileSync(await download.path(), 'utf8')).battles).toHaveLength(1);
  await page.goto('/recover');
  await page.getByLabel('Username').fill('sample-nomad');
  await page.getByLabel('Recovery code').fill(code);
  await page.getByLabel('New password').fill(PASSWORD);
  await press(page, 'Set the password');
  await expect(page.getByText('You have 7 left.')).toBeVisible();
  await press(page, 'Erase my account');
  await page.getByLabel('Your password').fill(PASSWORD);
  await press(page, 'Erase for good');
  await expect(page.getByRole('heading', { name: /Fight it out/ })).toBeVisible();
});

test('an owner founds a club; a player claims his place, gets a new password, and is promoted', async ({
  page,
  visitor,
}) => {
  await signUp(page, 'Sample Owner');
  await page.goto('/clubs');
  await press(page, 'New club');
  await page.getByLabel('Club’s name').fill('Sample <b>Hall</b>');
  await press(page, 'Found the club');
  await page.getByRole('tab', { name: 'Roster' }).click();
  await press(page, 'Add a player');
  await page.getByLabel('Name', { exact: true }).fill('Sample Player 1');
  await press(page, 'Add to the roster');
  await rowOf(page, 'Sample Player 1').getByRole('button', { name: 'Claim link' }).click();
  const claim = await takeLink(page);

  const phone = await visitor(PHONE);
  await phone.goto(claim);
  await expect(phone.getByRole('heading', { name: 'Are you Sample Player 1?' })).toBeVisible();
  await phone.getByLabel('Username').fill('sample-player-1');
  await phone.getByLabel('Password').fill(PASSWORD);
  await press(phone, 'Claim my place');
  await press(phone, 'Continue');
  await expect(phone.getByRole('heading', { name: 'Sample <b>Hall</b>' })).toBeVisible();
  await expect(phone.getByText('You are a member')).toBeVisible();
  await expect(phone.getByRole('tab', { name: 'Audit trail' })).toHaveCount(0);
  await phone.goto(claim);
  await expect(phone.getByText('This link no longer works')).toBeVisible();

  await page.getByRole('tab', { name: 'Members' }).click();
  await press(page, 'Reset password');
  await phone.goto(await takeLink(page));
  await phone.getByLabel('New password').fill('another sample phrase');
  await press(phone, 'Set the password');
  await press(phone, 'Continue');
  await phone.waitForURL('/');

  await rowOf(page, 'Sample Player 1').getByRole('button', { name: 'Change role' }).click();
  await page.getByRole('radio', { name: /^Organiser/ }).check({ force: true });
  await press(page, 'Save');
  await expect(rowOf(page, 'Sample Player 1')).toContainText('Organiser');
  await page.getByRole('tab', { name: 'Audit trail' }).click();
  await expect(rowOf(page, 'Made Sample Player 1 an organiser.')).toContainText('Sample Owner');
});

test('a battle that is shown to the club is on its page for members, and for nobody else', async ({
  page,
  visitor,
}) => {
  const club = await createClub(page);
  const member = await visitor();
  await joinClub(member, page, club);
  const id = await startBattle({ scenario: 'meeting-engagement', blue: page, red: 'bot' });
  await page.getByRole('button', { name: 'Share' }).click();
  await page.getByRole('radio', { name: 'The club' }).check({ force: true });
  await expect
    .poll(async () => (await graphql(member, `{ battle(id: "${id}") { __typename } }`)).battle.__typename)
    .toBe('Battle');

  const link = page.getByRole('textbox', { name: 'Spectator link' });
  const old = await link.inputValue();
  await page.getByRole('button', { name: 'Replace the link' }).click();
  await expect(link).not.toHaveValue(old);

  await member.goto(`/clubs/${club}?tab=battles`);
  await expect(member.locator(`a[href="/battles/${id}"]`)).toBeVisible();
  await member.context().clearCookies();
  await member.reload();
  await expect(member.getByText('None yet that you may watch.')).toBeVisible();
});

test('reading makes no guest, and two tabs that need one at once get the same', async ({
  visitor,
  clubURL,
}) => {
  const one = await visitor({ baseURL: clubURL });
  const context = one.context();
  const tabs = [one, await context.newPage()];
  await Promise.all(tabs.map((tab) => visit(tab, '/')));
  expect(await context.cookies()).toEqual([]);

  // Neither tab hears that there is no guest until both have asked.
  const asking: Route[] = [];
  const cookies = new Set<string | null>();
  await context.route('/graphql', async (route) => {
    if (!route.request().postData()?.includes('HasSession')) return route.continue();
    if (asking.push(route) < tabs.length) return;
    await Promise.all(asking.map((each) => each.fulfill({ json: { data: { me: null } } })));
  });
  await Promise.all(
    tabs.map(async (tab) => {
      const started = tab.waitForResponse(
        (each) => each.request().postData()?.includes('StartSession') === true,
      );
      await press(tab, 'Watch a sample battle');
      cookies.add(await (await started).headerValue('set-cookie'));
      await tab.waitForURL(/battles/);
    }),
  );
  expect([...cookies]).toEqual([expect.stringContaining('_guest=')]);
});
