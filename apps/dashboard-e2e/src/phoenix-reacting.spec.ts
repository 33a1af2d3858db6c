import {
  alpha,
  button,
  correct,
  deployed,
  expectAt,
  expectPoints,
  expectTold,
  figures,
  go,
  odds,
  team,
  zulu,
} from './phoenix-positions';
import { clickMap, dragMap, doubleClick, expect, orders, stateOf, status, test } from './testing';

// A leader takes no command checks, so a lone sentry never loses his nerve.
const sentry = (rest: object = {}): object => team('Alpha', ['Abe'], [14, 24], { commandPoints: 0, ...rest });

test('a prepared unit holds its fire, lets the enemy go, and is given standing orders', async ({
  page: blue,
  visitor,
}) => {
  const red = await visitor();
  const battle = await deployed(
    { blue, red },
    { blue: [sentry({ commandPoints: 3 })], red: [zulu({ commandPoints: 2 })] },
  );
  await doubleClick(button(blue, 'Prepare interrupt'));
  await expectPoints(red, 2);
  await clickMap(red, [10, 11]);
  await doubleClick(go(red));

  await expect(orders(blue).getByRole('heading', { name: 'Interrupt Zulu?' })).toBeVisible();
  await expect(odds(blue)).toContainText('is incapacitated');
  await orders(blue).getByText('Wait for a better moment').click();
  await doubleClick(button(blue, 'Hold fire'));
  await expectAt(blue, battle, 'zulu-1', [10, 8]);
  await doubleClick(button(blue, 'Let them go'));
  await expectAt(blue, battle, 'zulu-1', [10, 11]);

  await doubleClick(button(blue, 'Standing orders'));
  await orders(blue).getByRole('radio', { name: 'Kill zone' }).check();
  await dragMap(blue, [5, 13], [25, 18]);
  await doubleClick(button(blue, 'Set standing order'));
  await expect(button(blue, 'Set standing order')).toHaveCount(0);
  await clickMap(red, [10, 16]);
  await doubleClick(go(red));
  await expectTold(red, 'Alpha makes a prepared interrupt against Zulu');
});

for (const [answer, told] of [
  ['Take cover', /lie prone/],
  ['Stand fast', /Zulu stays as it is/],
] as const) {
  test(`an interrupt stops a Shaken unit, which answers "${answer}"`, async ({ page: blue, visitor }) => {
    const [red, umpire] = [await visitor(), await visitor()];
    await deployed(
      { blue, red, umpire },
      { blue: [sentry({ prepared: true })], red: [zulu({ commandPoints: 2 })] },
    );
    await correct(umpire, 'zulu-1', 'Shaken', 'Morale of Vic');
    await correct(umpire, 'zulu-1', 'Shaken', 'Morale of Zulu');
    await doubleClick(button(red, 'Vic rallies himself'));
    await expect(button(blue, 'Interrupt')).toBeVisible();
    await clickMap(blue, 'zulu-2');
    await expect(figures(blue)).toContainText('at Wes');
    await doubleClick(button(blue, 'Interrupt'));
    await doubleClick(button(red, answer));
    await expectTold(red, told);
  });
}

test('a charge asks the defender to stand or escape, with the odds of each', async ({
  page: blue,
  visitor,
}) => {
  const red = await visitor();
  await deployed(
    { blue, red },
    { blue: [team('Alpha', ['Abe'], [12, 16], { commandPoints: 2 })], red: [zulu({}, [10, 12])] },
  );
  await doubleClick(button(blue, 'Melee'));
  await clickMap(blue, 'zulu-2');
  await doubleClick(go(blue));
  await expect(orders(red).getByRole('radio', { name: /Stand.*50% to be hit/ })).toBeChecked();
  await orders(red)
    .getByRole('radio', { name: /Escape.*100% to be hit/ })
    .check();
  await doubleClick(button(red, 'Face the blows'));
  await expectTold(blue, 'Abe strikes at Wes, who turns to escape, and hits');
});

test('a leader steadies his unit and rallies it in every way', async ({ page, visitor }) => {
  const umpire = await visitor();
  await deployed(
    { blue: page, red: 'bot', umpire },
    { blue: [alpha({ commandRating: 6, commandPoints: 1 })], red: [zulu()] },
  );
  await expectPoints(page, 1);
  await correct(umpire, 'alpha-1', '6', 'CP of Alpha');
  await correct(umpire, 'alpha-1', 'Shaken', 'Morale of Alpha');
  await correct(umpire, 'alpha-2', 'Panicked', 'Morale of Ben');
  await correct(umpire, 'alpha-3', 'Shaken', 'Morale of Cal');
  await expect(button(page, 'Rally Ben')).toHaveAccessibleDescription(/must be steadied first/);
  await doubleClick(button(page, 'Steady Alpha'));
  await doubleClick(button(page, 'Rally Ben'));
  await expectPoints(page, 4);
  await orders(page).getByText('Press on without the Shaken').click();
  await expect(odds(page)).toContainText('Nobody lags');
  await doubleClick(button(page, 'Roll now'));
  await expectTold(page, 'presses on without its Shaken men');
  await doubleClick(button(page, 'Rally the Shaken'));
  await expectPoints(page, 3);
  await expect(figures(page)).not.toContainText(/Shaken|Panicked/);

  await correct(umpire, 'alpha-3', 'Shaken', 'Morale of Cal');
  await correct(umpire, 'alpha-4', 'Shaken', 'Morale of Dan');
  await orders(page).getByText('Force a rally').click();
  await orders(page).getByLabel('Victim').selectOption('alpha-4');
  await expect(orders(page)).toContainText('The leader is shot');
  await doubleClick(button(page, 'Shoot Dan'));
  await expectTold(page, 'Alpha falls into line');
});

test('the umpire moves a figure and removes a leader, whose successor takes command', async ({
  page,
  visitor,
}) => {
  const umpire = await visitor();
  const battle = await deployed(
    { blue: page, red: 'bot', umpire },
    { blue: [alpha(), team('Bravo', ['Eli'], [30, 28], { commandPoints: 2 })], red: [zulu()] },
  );
  await expect(status(umpire)).toContainText('activate Alpha');
  await dragMap(umpire, 'alpha-2', [12, 27]);
  await doubleClick(button(umpire, 'Move Ben'));
  await umpire.getByLabel('Reason').fill('He was nudged');
  await umpire.keyboard.press('Enter');
  await expectAt(page, battle, 'alpha-2', [12, 27]);

  await correct(umpire, 'alpha-1', 'Remove Abe');
  await expect(button(page, 'Brevet Ben')).toBeVisible();
  await clickMap(page, 'alpha-3');
  await doubleClick(button(page, 'Brevet Cal'));
  await expectTold(umpire, 'Cal is brevetted');
  await correct(umpire, 'alpha-3', '3', 'CP of Alpha');
  await doubleClick(button(page, 'Cal takes command'));
  await expectPoints(page, 2);
  const { game } = await stateOf(page, battle, 'game { ... on PhoenixView { units { leader inCommand } } }');
  expect(game.units[0]).toEqual({ leader: 'alpha-3', inCommand: true });
});
