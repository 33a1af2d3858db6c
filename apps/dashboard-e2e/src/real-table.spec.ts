import { all, press } from './armour/testing/positions';
import { rollFor, TABLE_GAME } from './armour/testing/table-game';
import { button, group, readiness, selection } from './editor-steps';
import {
  answerCard,
  DEPLOY,
  expect,
  networkOf,
  map,
  order,
  orders,
  PHONE,
  question,
  startBattle,
  stateOf,
  status,
  test,
  timeline,
  type Page,
} from './testing';

test.use(PHONE);

const typed = (page: Page) => question(page).getByRole('status');

test('over plain HTTP, a club builds its forces on one phone, and takes a slip back in one step', async ({
  visitor,
  clubURL,
}) => {
  const page = await visitor({ ...PHONE, baseURL: clubURL });
  await page.goto('/');
  await page.getByRole('link', { name: 'Referee a game on a real table' }).click();
  await expect(page.getByRole('radio', { name: 'A bot' })).toBeDisabled();
  await expect(page.getByText('A bot cannot play on a real table.')).toBeVisible();
  await page.getByRole('link', { name: /^Build our own forces.*Armour/ }).click();

  const vehicles = group(page, 'Add vehicles').getByRole('button');
  for (const each of [0, 0, 1]) await vehicles.nth(each).click();
  await expect(readiness(page)).toContainText('Red Force: It has no units yet.');
  await group(page, 'Units').getByRole('button').last().click();
  await button(selection(page), 'Delete').click();
  await page.getByRole('radio', { name: 'Red Force' }).check();
  await vehicles.last().click();
  await button(page, 'Save and play').click();
  await button(page, 'Start the battle').click();

  await expect(page.getByRole('list', { name: 'Blue Force' }).getByRole('listitem')).toHaveCount(2);
  await expect(map(page)).toHaveCount(0);
  await expect(page.getByText('will not keep the screen on')).toBeVisible();
  await press(page, 'Deploy');
  await expect(status(page)).toContainText('Red Force');
  await press(page, 'Deploy');
  await rollFor(page, 'Command Dice', all(5, 6));
  await expect(question(page)).toContainText('Red Force');
  await button(page, 'Take back').click();
  await expect(question(page)).toContainText('Blue Force');
  await expect(typed(page)).toHaveText('0 of 5');
});

test('a shipped scenario is a guide to the terrain, and the screen is kept awake', async ({ page }) => {
  await page.addInitScript(() => {
    navigator.wakeLock.request = async (type) => {
      document.documentElement.dataset['awake'] = type;
      return { release: async () => undefined } as WakeLockSentinel;
    };
  });
  await page.goto('/new?table=real');
  await button(page, 'Start the battle').click();
  await expect(
    page
      .getByRole('group')
      .filter({ hasText: /^Lay out the table: \d+″ by \d+″/ })
      .and(page.locator('details[open]')),
  ).toBeVisible();
  await expect(page.locator('html')).toHaveAttribute('data-awake', 'screen');
});

test('nothing typed is lost or doubled by a reload or a dropped connection', async ({
  page: red,
  visitor,
}) => {
  const network = await networkOf(red);
  const blue = await visitor(PHONE);
  const battle = await startBattle({ blue, red, table: 'real', dice: 'typed', scenarioText: TABLE_GAME });
  const seq = async (): Promise<number> => (await stateOf(blue, battle, 'seq')).seq;
  for (const page of [blue, red]) await order(page, battle, DEPLOY);
  await rollFor(blue, 'Command Dice', all(3, 5));

  await test.step('half a handful, for an order that is suspended', async () => {
    await button(question(red), '2').tap();
    await button(question(red), 'Roll for me').click();
    await button(red.getByRole('dialog', { name: /^Discard the dice/ }), 'Cancel').click();
    await question(red).focus();
    await red.keyboard.type('7062');
    await expect(typed(red)).toHaveText('3 of 3');
    await button(question(red), 'Remove the 6').tap();
    await expect(button(question(red), 'Enter dice')).toBeDisabled();
    await red.reload();
    await expect(typed(red)).toHaveText('2 of 3');
    await red.keyboard.type('2\n');
  });

  await press(blue, 'Sherman 2', 'Activate 2 units for 1 die');
  await expect(question(blue, 'Movement')).toBeVisible();
  await answerCard(blue, { press: 'Roll for me' });
  await press(blue, /^Move Sherman 1/);

  await test.step('the mover waits for a reaction, until it is cancelled', async () => {
    await press(red, 'Fire with Panzer 1');
    await expect(orders(blue)).toContainText('Eastland is reacting.');
    await expect(button(blue, 'Nobody fires: carry on')).toHaveCount(0);
    await button(question(red), 'Cancel').click();
    await expect(button(blue, 'Nobody fires: carry on')).toBeVisible();
    await press(red, 'Fire with Panzer 1');
  });

  await test.step('the answers to an order that is not yet stored', async () => {
    await answerCard(red, { tick: ['flank'], press: /^Effective/ });
    await red.keyboard.type('6611');
    await red.reload();
    await expect(typed(red)).toHaveText('4 of 8, 2 successes');
    await expect(question(red)).toContainText('8 dice, 3 or more');
    await button(question(red), 'Back').click();
    await expect(question(red).getByRole('checkbox', { name: /^Flank/ })).toBeChecked();
    await answerCard(red, { press: /^Effective/ });
    await expect(typed(red)).toHaveText('4 of 8, 2 successes');
  });

  await test.step('an order that is stored, though its answer never comes', async () => {
    const before = await seq();
    await network.set('losingAnswers');
    await red.keyboard.type('1111\n');
    await expect(orders(red)).toContainText('will be sent as soon as the connection is back');
    await expect(question(blue, 'Reaction Check')).toBeVisible();
    const page = red.url();
    await red.goto('about:blank');
    await network.set('up');
    const resent = red.waitForResponse(
      (response) => response.request().postData()?.includes('GiveOrder') === true,
    );
    await red.goto(page);
    expect((await (await resent).json()).data.giveOrder).toMatchObject({ entry: { seq: before + 1 } });
    expect(await seq()).toBe(before + 1);
  });

  await test.step('with a phone each, typed dice are taken back only by consent', async () => {
    await button(red, 'Ask to take back').click();
    await button(blue, 'Allow').click();
    await expect(button(red, 'Fire with Panzer 1')).toBeVisible();
    await expect(timeline(red)).toContainText('Declared by the players');
  });
});

test('teams are built without a map, and a game with secrets hands the phone over', async ({ page }) => {
  await page.goto('/editor?forces=phoenix-command');
  await button(page, 'Fireteam').click();
  await page.getByRole('radio', { name: 'Red Force' }).check();
  await button(page, 'Hero').click();
  await button(page, 'Save and play').click();
  await button(page, 'Start the battle').click();
  const blueCards = page.getByRole('list', { name: 'Blue Force' }).getByRole('listitem');
  await expect(page.getByRole('group', { name: 'Hand-over' })).toBeVisible();
  await expect(blueCards).toHaveCount(0);
  await button(page, 'I command Blue Force').click();
  await expect(blueCards).toHaveCount(4);
});
