import { button, go, odds, position, team } from './phoenix-positions';
import {
  answerCard,
  expect,
  instructions,
  orders,
  PHONE,
  question,
  settled,
  startBattle,
  status,
  tapDice,
  tapsDuring,
  test,
  timeline,
  typeDice,
  type Handful,
  type Page,
} from './testing';

const scenarioText = position({
  blue: [
    team('Alpha', ['Abe', 'Ben', 'Cal', 'Dan', 'Eli'], [10, 24], {
      commandPoints: 3,
      weapons: ['m16', 'grenade'],
    }),
  ],
  red: [
    team('Zulu', ['Vic', 'Wes'], [10, 6], { commandPoints: 2 }),
    team('Yoke', ['Tom'], [30, 2], { commandPoints: 1, hidden: true }),
  ],
  ...{ turns: 1, strategicMove: 18 },
  objectives: [{ id: 'well', name: 'the well', at: { x: 18, y: 15 }, points: 3 }],
});

/** A handful that begins with these faces. The rest are nines, which miss. */
const startingWith =
  (...faces: number[]) =>
  ({ count }: Handful) =>
    Array.from({ length: count }, (_, die) => faces[die] ?? 9);

async function press(page: Page, name: string | RegExp): Promise<void> {
  await button(page, name).click();
  await settled(page);
}

/** No CP of these units are on the page, shown or not, and no page scrolls sideways. */
async function expectSecret(page: Page, units: string): Promise<void> {
  const text = await page.locator('body').textContent();
  expect(text).toMatch(new RegExp(`(${units}) · \\d figures?CP secret`));
  expect(text).not.toMatch(new RegExp(`(${units})( · \\d figures?| | gains | spends | loses )\\d+ CP`));
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBeLessThanOrEqual(390);
}

test('two phones play a real table to its result with their own dice, and review it', async ({ visitor }) => {
  const [blue, red] = [await visitor(PHONE), await visitor(PHONE)];
  await startBattle({ blue, red, scenarioText, table: 'real', dice: 'typed' });
  const expectSecrets = () => Promise.all([expectSecret(blue, 'Zulu|Yoke'), expectSecret(red, 'Alpha')]);
  for (const name of ['Deploy', 'No more marches']) for (const page of [blue, red]) await press(page, name);

  await test.step('a move is interrupted', async () => {
    await expect(status(blue)).toContainText('activate Alpha');
    await button(blue, 'Move').click();
    await go(blue).click();
    await expect(instructions(blue)).toContainText('Move Alpha up to 6 inches.');
    await press(red, 'Zulu sees them');
    await press(red, 'Interrupt');
    await answerCard(red, { press: 'Up to 16 inches' });
    await expect(question(red, 'Vic and Wes fire at Abe')).toContainText('6 dice, 1 or less');
    await typeDice(red, startingWith());
    await press(blue, 'Confirm the action');
    await expectSecrets();
  });

  await test.step('five men fell a man in cover in nine taps, though an enemy is hidden and no wound is critical', async () => {
    const taps = await tapsDuring([blue, red], async () => {
      await button(blue, /Alpha \d CP/).click();
      await button(blue, 'Wes').click();
      await button(blue, 'Confirm the action').click();
      await answerCard(blue, { tick: ['Planks'], press: 'Up to 24 inches' });
      // Four shots each could not hit from here.
      await expect(question(blue)).toContainText('10 dice, 2 or less');
      await tapDice(blue, 'Abe, Ben, Cal, Dan and Eli fire at Wes', '3 hits');
      await tapDice(blue, 'Hit location: Wes', 'no critical wounds', '2 light wounds');
      await tapDice(red, 'Knockout: Wes', '1 knockout');
      await expect(instructions(red)).toContainText('Take Wes off the table.');
    });
    expect(taps).toBe(9);
  });

  await test.step('a hidden unit is spotted, and a grenade scatters', async () => {
    await expect(blue.locator('body')).not.toContainText('Yoke');
    await orders(red).getByText('Hidden units').click();
    await press(red, 'Reveal Yoke');
    await expect(button(blue, 'Tom')).toBeVisible();
    await button(blue, 'Grenade').click();
    await orders(blue).getByText('What are the odds?').click();
    await expect(odds(blue)).toBeVisible();
    await go(blue).click();
    await answerCard(blue, { press: 'Up to 10 inches' });
    await typeDice(blue, [9]);
    await typeDice(blue, [5]);
    await expect(question(blue, /under the blast/)).toContainText('180 degrees clockwise from north');
    await answerCard(blue, { tick: ['Vic'] });
    await answerCard(blue);
    await expect(question(blue, 'Command Distance')).toContainText('more than 6 inches from Abe');
    await answerCard(blue, { tick: ['Dan'] });
    await expect(instructions(blue)).toContainText('Take Dan off the table.');
  });

  await press(red, /^Vic rallies/);
  await expectSecrets();
  await press(red, 'Finish');
  await press(red, 'Bank a CP');
  await expectSecrets();
  await answerCard(blue, { tick: ['Blue'] });
  for (const page of [blue, red]) await press(page, /^Confirm the result/);
  await expect(status(red)).toContainText('4 victory points to 1');

  await blue.getByRole('tab', { name: 'Timeline' }).click();
  await expect(timeline(blue)).toContainText('Blue takes the well.');
  await blue.getByRole('tab', { name: 'Analysis' }).click();
  const analysis = blue.getByRole('tabpanel', { name: 'Analysis' });
  await analysis.getByRole('button', { name: 'Luck', exact: true }).click();
  await expect(analysis).toContainText(/expected/i);
  await blue.getByRole('button', { name: 'Report', exact: true }).click();
  const [report] = await Promise.all([
    blue.context().waitForEvent('page'),
    blue.getByRole('button', { name: 'Open the report' }).click(),
  ]);
  await expect(report.locator('body')).toContainText('4 victory points to 1');
  await expect(report.getByRole('row', { name: /Wes/ }).first()).toBeVisible();
});
