import { button, openAsFile, openTab } from './annex-steps';
import {
  anyBattle,
  clickMap,
  dragMap,
  expect,
  map,
  order,
  PHONE,
  shownSeq,
  tapMap,
  test,
  type Page,
} from './testing';
import { ambush, imported } from './testing/recorded';

const notes = (page: Page) => page.getByRole('list', { name: 'Notes' }).getByRole('listitem');
const arrows = (page: Page) => map(page).locator('[data-note-arrow]');

async function expectSharedNoteOnly(page: Page): Promise<void> {
  await openTab(page, 'Notes');
  await expect(notes(page)).toHaveText([/Go <b>round<\/b> the wood/]);
  await expect(notes(page).getByRole('button')).toHaveCount(1);
  await notes(page).getByRole('button').click();
  await expect(arrows(page)).toHaveCount(2);
  expect(await shownSeq(page)).toBe(60);
}

test('a note with arrows is shared, travels in the file, and is changed and deleted', async ({
  page,
  visitor,
}) => {
  const { id, link } = await imported(page, ambush);
  await page.goto(`/battles/${id}?at=60`);
  await openTab(page, 'Notes');
  await expect(page.getByText('No notes yet')).toBeVisible();
  await button(page, 'Add a note').click();
  await page.getByLabel('Comment').fill('Go <b>round</b> the wood');
  await dragMap(page, [10, 10], [20, 14]);
  await clickMap(page, [30, 10]);
  await clickMap(page, [30, 20]);
  await page.getByLabel('Share it').check();
  await button(page, 'Save').click();
  await expect(notes(page)).toHaveCount(1);
  await expect(arrows(page)).toHaveCount(2);

  await page.keyboard.press('ArrowRight');
  await expect(arrows(page)).toHaveCount(0);
  await page.keyboard.press('b');
  await expect(notes(page)).toContainText(['Shared', 'Private']);

  const friend = await visitor();
  await friend.goto(link);
  await expectSharedNoteOnly(friend);
  await openAsFile(friend, id, page);
  await expectSharedNoteOnly(friend);
  await expect(button(friend, 'Add a note')).toHaveCount(0);

  const report = await page.request.get(`/api/v1/battles/${id}/report`);
  expect(await report.text()).toContain('with two arrows on the map');

  await notes(page).first().getByRole('button').first().click();
  await button(page, 'Edit').first().click();
  await button(page, 'Remove the last arrow').click();
  await button(page, 'Save').click();
  await expect(notes(page).first()).toContainText('1 arrow');
  await button(page, 'Delete').first().click();
  await button(page, 'Delete the note').click();
  await expect(notes(page)).toContainText(['Private']);
  await expect(arrows(page)).toHaveCount(0);
});

test('a note written on a phone in a live battle reaches the opponent only afterwards', async ({
  page: red,
  visitor,
}) => {
  const blue = await visitor(PHONE);
  const battle = await anyBattle({ blue, red });
  await openTab(blue, 'Notes');
  await button(blue, 'Add a note').tap();
  await blue.getByLabel('Comment').fill('The plan: hook left');
  await tapMap(blue, [10, 10]);
  await tapMap(blue, [20, 20]);
  await blue.getByLabel('Share it when the battle is over').check();
  await button(blue, 'Save').tap();
  await expect(notes(blue)).toContainText(['1 arrow']);

  await red.reload();
  await openTab(red, 'Notes');
  await expect(red.getByText('No notes yet')).toBeVisible();
  await order(blue, battle, { concede: {} });
  await expect(red.getByRole('region', { name: 'Result' })).toBeVisible();
  await openTab(red, 'Notes');
  await expect(notes(red)).toContainText(['The plan: hook left']);
});
