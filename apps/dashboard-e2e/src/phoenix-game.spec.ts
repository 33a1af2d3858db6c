import { button, expectPoints, figures, go, odds, position, team } from './phoenix-positions';
import { expect, graphql, map, PHONE, status, swipeMap, tapMap, test, timeline } from './testing';

// Blue fires last and holds the only objective, so it wins whatever the dice do.
const CROSSROADS = position({
  turns: 1,
  objectives: [{ id: 'crossroads', name: 'the crossroads', at: { x: 18, y: 18 }, points: 5 }],
  blue: [team('Alpha', ['Abe', 'Ben', 'Cal'], [10, 24], { commandPoints: 2 })],
  red: [team('Zulu', ['Vic', 'Wes'], [16, 3], { commandPoints: 3 })],
});

test('two phones play from the home page to a result, over plain HTTP', async ({ visitor, clubURL }) => {
  const blue = await visitor({ ...PHONE, baseURL: clubURL });
  const red = await visitor({ ...PHONE, baseURL: clubURL });
  await graphql(blue, 'mutation ($text: String!) { saveScenario(input: { text: $text }) { __typename } }', {
    text: JSON.stringify(CROSSROADS),
  });
  await blue.goto('/');
  expect(await blue.evaluate(() => isSecureContext)).toBe(false);
  await blue.getByRole('link', { name: 'Start a battle' }).tap();
  await blue.getByRole('radio', { name: /Sample skirmish/ }).tap();
  await blue.getByRole('radio', { name: 'A friend' }).tap();
  await blue.getByRole('button', { name: 'Start the battle' }).tap();
  await red.goto(new URL(await blue.getByLabel('Invitation link').inputValue()).pathname);
  await red.getByRole('button', { name: 'Take the seat' }).tap();

  await expect(button(blue, 'Deploy as shown')).toBeVisible();
  await swipeMap(blue, ['alpha-1', [16, 23]]);
  await button(blue, 'Deploy').tap();
  await button(red, 'Deploy as shown').tap();

  await expectPoints(red, 3);
  await swipeMap(red, ['zulu-1', [16, 8]]);
  await go(red).tap();
  await expectPoints(red, 2);
  await button(red, 'Lie down').tap();
  await go(red).tap();
  await expectPoints(red, 1);
  await button(red, 'Finish').tap();

  await expectPoints(blue, 2);
  await tapMap(blue, [16, 18]);
  await expect(map(blue)).toContainText('sees you');
  await go(blue).tap();
  await expectPoints(blue, 1);
  await tapMap(blue, 'zulu-2');
  await expect(figures(blue)).toContainText(/Cal.*shots? at Wes/);
  await expect(odds(blue)).toContainText('target prone');
  expect(await blue.evaluate(() => document.documentElement.scrollWidth)).toBe(PHONE.viewport.width);
  await go(blue).tap();

  for (const page of [blue, red]) {
    await expect(page.getByRole('heading', { name: /^Victory for Blue/ })).toBeVisible();
    await expect(status(page)).toContainText(/victory points|nobody left/);
    await expect(timeline(page)).toContainText(/Abe takes .* at Wes/);
  }
});
