import { all, button, prepared, press, roll, unit } from './armour/testing/positions';
import {
  endTheGame,
  fireAnOrdinaryShot,
  openTheGame,
  TABLE_GAME,
  TABLE_GAME_RESULT,
} from './armour/testing/table-game';
import {
  answerCard,
  expect,
  instructions,
  orders,
  PHONE,
  question,
  startBattle,
  stateOf,
  tapDice,
  tapsDuring,
  test,
  timeline,
  typeDice,
  type Page,
} from './testing';

test.use(PHONE);

const widthOf = (page: Page) => page.evaluate(() => document.documentElement.scrollWidth);

test('two players at one phone play to a result with their own dice, and review it', async ({
  page,
  context,
}) => {
  const phones = { blue: page, red: page };
  const id = await startBattle({ ...phones, table: 'real', dice: 'typed', scenarioText: TABLE_GAME });
  await openTheGame(phones);
  expect(await tapsDuring([page], () => fireAnOrdinaryShot(phones))).toBe(6);
  expect(await widthOf(page)).toBe(PHONE.viewport.width);

  await test.step('a take-back says what to put back', async () => {
    for (const asked of ['Army Morale loss', 'Reaction Check']) {
      await button(page, 'Take back').click();
      await expect(question(page, asked)).toBeVisible();
    }
    await expect(instructions(page)).toContainText('Put Panzer 1 back on the table.');
    await tapDice(page, 'Reaction Check', '1 success, no sixes');
    await tapDice(page, 'Army Morale loss', '3');
  });
  await endTheGame(phones);

  await expect(page.getByRole('heading', { name: /^Victory for Westland/ })).toBeVisible();
  expect((await stateOf(page, id, 'result { winner scores { blue red } }')).result).toEqual(
    TABLE_GAME_RESULT,
  );
  await page.getByRole('tab', { name: 'Timeline' }).click();
  await expect(timeline(page)).toContainText('The farm falls to Westland.');
  await expect(timeline(page)).toContainText('Only the count was given: 1 success, no sixes from 6 dice');

  await page.getByRole('tab', { name: 'Analysis' }).click();
  await page.getByRole('button', { name: 'Luck', exact: true }).click();
  await expect(page.getByRole('region', { name: 'The luck of Westland' })).toContainText(
    /\d successes against/,
  );

  await page.getByRole('button', { name: 'Report', exact: true }).click();
  const [report] = await Promise.all([
    context.waitForEvent('page'),
    page.getByRole('button', { name: 'Open the report' }).click(),
  ]);
  await expect(report.getByRole('row', { name: /Panzer 1 Dispersed Sherman 2/ })).toBeVisible();
  await expect(report.getByText('The players declared the measurements and dice')).toBeVisible();
});

test('with a phone each, they hide, shell, reveal and rally without a map', async ({
  page: blue,
  visitor,
}) => {
  const red = await visitor(PHONE);
  const battle = await prepared(
    { blue, red, table: 'real' },
    {
      blue: {
        staffOrders: 1,
        responseDice: 4,
        batteries: [{ id: 'guns', name: 'The mortars', type: 'mortars' }],
        units: [unit('sherman-1', 'm4-75', [12, 15])],
      },
      red: {
        mayHide: true,
        rallyDice: 4,
        units: [unit('panzer-1', 'panzer-iv', [34, 15]), unit('panzer-2', 'panzer-iv', [34, 19])],
      },
    },
  );
  await battle.give('blue', { armourDeploy: {} });
  await press(red, 'Panzer 2', 'Deploy');
  await expect(question(blue, 'Command Dice')).toBeVisible();
  await battle.answer('blue', all(3, 5));
  await battle.answer('red', all(3, 2));

  await press(blue, 'Artillery', /^Call fire/);
  await roll(blue, 'Artillery Response Dice', all(4, 4));
  await battle.answer('red', all(3, 1));
  for (const faces of [[1], [2], [4, 1]]) await battle.answer('blue', faces);
  await expect(question(blue, 'The mortars fires for effect')).toContainText("5 inches toward 3 o'clock");
  await answerCard(blue);
  await answerCard(red, { tick: ['Panzer 2'] });
  await roll(red, 'Artillery fire', [4, 1, 1]);
  await roll(red, 'Reaction Check', all(5, 1));
  await expect(button(blue, /^End pulse/)).toBeVisible();
  await expect(blue.getByText('Panzer 2')).toHaveCount(0);

  await orders(red).getByText('A hidden unit has been spotted').click();
  await press(red, 'Reveal Panzer 2');
  await expect(instructions(blue)).toContainText('Put Panzer 2 on the table');

  await press(blue, /^End pulse/);
  await press(red, 'Rally', 'Panzer 1', 'Rally for 1 die');
  await answerCard(red, { tick: ['light cover'], press: 'Up to 12 inches' });
  await expect(question(red, 'Rally of Panzer 2')).toBeVisible();
  await typeDice(red, all(5, 5), { tap: true });
  await roll(blue, 'Against the rally of Panzer 2', [1]);
  await expect(instructions(red)).toContainText('Take 1 Disruption Point off Panzer 2.');
  expect(await widthOf(red)).toBe(PHONE.viewport.width);
});
