import { armourBattles } from '@sandtable/armour-battles';
import { reviewOf } from '@sandtable/review';
import { button, openTab } from './annex-steps';
import {
  expect,
  graphql,
  orders,
  PHONE,
  shownSeq,
  stateOf,
  status,
  test,
  timeline,
  type Page,
} from './testing';
import { reviewStored, tanks } from './testing/recorded';

async function playOn(page: Page, original: string): Promise<string> {
  await button(page, 'Play on from here').click();
  await page.waitForURL(({ pathname }) => !pathname.includes(original));
  return new URL(page.url()).pathname.split('/')[2]!;
}

test('a turning point is played again from before it, against a bot, and leads back to the original', async ({
  page,
}) => {
  const { seq, retryAt } = reviewOf(armourBattles, tanks).turningPoints[1]!;
  const id = await reviewStored(page, tanks, seq);
  await button(page, 'What if?').click();
  const fork = await playOn(page, id);
  await expect(timeline(page)).toContainText('Play goes on with fresh dice');
  await expect(orders(page)).toBeVisible();
  const { battle } = await graphql(
    page,
    'query ($id: ID!) { battle(id: $id) { ... on Battle { seats { holder } mySeats waitingFor } } }',
    { id: fork },
  );
  expect(battle.seats).toContainEqual({ holder: 'bot' });
  expect(battle.waitingFor).toEqual(battle.mySeats);

  await openTab(page, 'Briefing');
  await page.getByRole('link', { name: 'the original battle' }).click();
  await page.waitForURL(`**/battles/${id}?*`);
  await expect.poll(() => shownSeq(page)).toBe(retryAt);
});

test('on a phone, the end of a battle is forked for a friend', async ({ page: friend, visitor }) => {
  const page = await visitor(PHONE);
  const id = await reviewStored(page, tanks);
  await button(page, 'What if?').tap();
  await expect(page.getByText('play resumes just before its end')).toBeVisible();
  await page.getByRole('radio', { name: 'A friend' }).tap();
  const fork = await playOn(page, id);

  await friend.goto(await page.locator('input[readonly]').first().inputValue());
  await friend.getByRole('button', { name: /Take/ }).click();
  await expect(status(friend)).toBeVisible();
  expect(await stateOf(friend, fork, 'phase')).toEqual({ phase: 'playing' });
});
