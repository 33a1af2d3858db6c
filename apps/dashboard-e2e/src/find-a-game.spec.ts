import { createClub, joinClub, signUp } from './accounts-steps';
import { confirm, openTab, press, readTable, rowOf } from './competition/testing/steps';
import { expect, order, PHONE, test, type Page } from './testing';

const battleOf = (page: Page): string | undefined => /battles\/([\w-]+)/.exec(page.url())?.[1];

test('a rated challenge is accepted, counts in the record, and leads to a rematch', async ({
  page: ann,
  visitor,
}) => {
  const ben = await visitor(PHONE);
  await signUp(ann, 'Sample Ann');
  const club = await createClub(ann);
  await joinClub(ben, ann, club, 'member', 'Sample Ben');

  await ann.goto(`/clubs/${club}`);
  await openTab(ann, 'Members');
  await press(rowOf(ann, 'Sample Ben'), 'Challenge');
  await ann.getByLabel('Pace').selectOption({ label: '10 minutes each, plus 10 seconds a decision' });
  await ann.getByLabel('Rated').check();
  await ann.getByLabel('Message').fill('<b>Now?</b>');
  await confirm(ann, 'Send the challenge');
  await expect(ann.getByRole('region', { name: 'Your challenge to Sample Ben' })).toBeVisible();

  await ben.goto('/my-games');
  const challenge = ben.getByRole('region', { name: 'Sample Ann challenges you' });
  await expect(challenge).toContainText('<b>Now?</b>');
  await press(challenge, 'Accept');
  for (const page of [ann, ben]) await page.waitForURL(/battles/);
  const first = battleOf(ann)!;
  await expect(ben.getByRole('group', { name: 'Turn and score' }).getByText('Rated')).toBeVisible();

  await order(ben, first, { concede: {} });
  await press(ben, 'Rated rematch');
  await expect(ann.getByText('Sample Ben offers a rated rematch')).toBeVisible();
  await press(ann, 'Accept');
  for (const page of [ann, ben]) await page.waitForURL((url) => !url.pathname.includes(first));
  expect(battleOf(ann)).toBe(battleOf(ben));

  await ann.goto('/my-record');
  expect(await readTable(ann, 'Your games')).toMatchObject([
    { Against: 'Sample Ben', Result: 'Won', Rating: '+162' },
  ]);
});
