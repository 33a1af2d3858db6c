import { expect, graphql, order, startBattle, test } from './testing';

test('the bell counts what happens elsewhere, and the battle in view counts as read', async ({
  page,
  visitor,
}) => {
  const red = await visitor();
  const id = await startBattle({ scenario: 'meeting-engagement', blue: page, red });
  const unread = async (): Promise<number> =>
    (
      await graphql(
        page,
        '{ myNotifications(unread: true) { ... on NotificationConnection { edges { cursor } } } }',
      )
    ).myNotifications.edges.length;
  await expect.poll(unread).toBe(0);

  await page.getByRole('link', { name: 'Inbox', exact: true }).click();
  await expect(page.getByRole('heading', { name: 'Inbox' })).toBeVisible();
  await order(red, id, { concede: {} });
  await expect(page.getByRole('link', { name: 'Inbox, 1 unread' })).toBeVisible();
  await expect(page.getByRole('link', { name: /^Unread: You won/ })).toBeVisible();
  await expect(page.getByRole('link', { name: /Your turn/ })).toHaveCount(0);

  await page.goto(`/battles/${id}`);
  await expect.poll(unread).toBe(0);

  await page.goto('/inbox?tab=settings');
  const choice = page.getByRole('checkbox', { name: 'A battle’s end: Inbox' });
  await Promise.all([
    page.waitForResponse((answer) => /SetNotificationChoice/.test(answer.request().postData() ?? '')),
    choice.uncheck(),
  ]);
  await page.getByRole('tab', { name: 'Notifications' }).click();
  await expect(page.getByText('Nothing is waiting for you')).toBeVisible();
});
