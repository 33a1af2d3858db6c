import {
  all,
  box,
  button,
  eventually,
  inInches,
  prepared,
  doublePress,
  roll,
  unit,
  unitIn,
} from './armour/testing/positions';
import { clickMap, dragMap, expect, orders, test, type Page } from './testing';

async function giveReason(umpire: Page): Promise<void> {
  await umpire.getByLabel('Reason').fill('Sample reason');
  await umpire.getByRole('button', { name: 'Confirm' }).click();
  await expect(umpire.getByLabel('Reason')).toBeHidden();
}

test('the umpire corrects a place, markers and totals, and the side unsuppresses, rallies, pivots and passes', async ({
  page: blue,
  visitor,
}) => {
  const [red, umpire] = [await visitor(), await visitor()];
  const battle = await prepared(
    { blue, red, umpire },
    {
      blue: {
        units: [
          unit('sherman-1', 'm4-75', [12, 15]),
          unit('sherman-2', 'm4-75', [4, 8]),
          unit('sherman-3', 'm4-75', [4, 26]),
        ],
      },
      red: { units: [unit('panzer-1', 'panzer-iv', [40, 15])] },
    },
    { blue: [5, 5, 5], red: [2, 2, 2] },
  );
  await expect(button(blue, 'Rally')).toHaveAccessibleDescription(/Disruption/);
  await expect(umpire.locator('[data-piece]')).toHaveCount(4);
  await dragMap(umpire, 'sherman-1', [40, 15]);
  await expect(button(umpire, 'Put it there')).toHaveAccessibleDescription(/would overlap Panzer 1/);
  await clickMap(umpire, [8, 8]);
  await doublePress(umpire, 'Turn right', 'Put it there');
  await giveReason(umpire);
  await orders(umpire).getByRole('radio', { name: '2' }).check();
  await orders(umpire).getByLabel('Suppressed').check();
  await doublePress(umpire, 'Set markers');
  await giveReason(umpire);
  await orders(umpire).getByRole('radio', { name: 'Westland' }).check();
  await orders(umpire).getByLabel('Staff Orders').fill('21');
  await expect(button(umpire, 'Set totals')).toHaveAccessibleDescription(/from 0 to 20/);
  await orders(umpire).getByLabel('Staff Orders').fill('2');
  await doublePress(umpire, 'Set totals');
  await giveReason(umpire);
  await eventually(blue, battle, unitIn('sherman-1')).toMatchObject({
    at: [8, 8],
    facing: 105,
    disruption: 2,
    suppressed: true,
  });

  await expect(button(blue, 'Pay with 1 Staff Order')).toBeVisible();
  await doublePress(blue, 'Unsuppress', 'Unsuppress Sherman 1 for 1 die', 'Rally', 'Staff Order +1');
  await expect(orders(blue).getByRole('group', { name: 'Odds' })).toContainText(
    '5 dice at 3+ against 2 dice',
  );
  await doublePress(blue, 'Rally for 1 die');
  await roll(blue, /^Rally/, all(5, 6));
  await roll(red, /^Against the rally/, [1, 1]);
  await eventually(blue, battle, unitIn('sherman-1')).toMatchObject({ disruption: 0, suppressed: false });

  // The sound tank beside it was left out of the rally.
  await doublePress(blue, 'Activate 1 unit for 1 die');
  await roll(blue, 'Movement', [1]);
  await doublePress(blue, 'Turn right', 'Pivot');
  await eventually(blue, battle, unitIn('sherman-2')).toMatchObject({ at: [4, 8], facing: 105 });
  await clickMap(blue, [4, 13]);
  await doublePress(blue, 'Move');
  await eventually(blue, battle, unitIn('sherman-2')).toMatchObject({ at: [4, 13] });
  await doublePress(blue, 'End activation', 'Pass for the turn');
  await expect(button(red, /^End pulse/)).toBeVisible();
});

test('fire missions are called, maintained, shifted and stopped', async ({ page: blue, visitor }) => {
  const red = await visitor();
  const batteries = ['Able', 'Baker'].map((name) => ({ id: name.toLowerCase(), name, type: 'mortars' }));
  const battle = await prepared(
    { blue, red },
    {
      terrain: [box('building', [20, 2], [23, 10])],
      blue: { commandDice: 4, staffOrders: 4, batteries, units: [unit('sherman-1', 'm4-75', [12, 15])] },
      red: { units: [unit('panzer-1', 'panzer-iv', [40, 15])] },
    },
    { blue: [5, 5, 5, 5], red: [2, 2, 2] },
  );
  async function goUnanswered(): Promise<void> {
    await roll(blue, 'Artillery Response Dice', all(4, 1));
    await roll(red, 'Against the call', all(3, 1));
  }
  await doublePress(blue, 'Artillery');
  await clickMap(blue, [30, 2]);
  await expect(button(blue, 'Call fire for 1 Staff Order')).toHaveAccessibleDescription(/can see that point/);
  await clickMap(blue, [39, 15]);
  await expect(orders(blue)).toContainText('Under the marker: Panzer 1.');
  await doublePress(blue, 'Call fire for 1 Staff Order');
  await goUnanswered();
  await doublePress(blue, 'Artillery');
  await orders(blue).getByRole('radio', { name: 'Smoke' }).check();
  await clickMap(blue, [30, 22]);
  await doublePress(blue, 'Call smoke for 1 Staff Order');
  await goUnanswered();
  await doublePress(blue, /^End pulse/);
  await doublePress(red, /^End pulse/);

  await roll(blue, 'Command Dice', [1, 5, 5, 5]);
  await roll(red, 'Command Dice', [2, 2, 2]);
  await orders(blue).getByRole('checkbox', { name: 'Baker' }).check();
  await doublePress(blue, 'Keep firing for 1 Staff Order');
  await doublePress(red, 'Play 3 dice showing 2', /^End pulse/);
  await expect(button(blue, 'Let them fire')).toBeVisible();
  await clickMap(blue, [30, 28]);
  await expect(button(blue, 'Shift the marker')).toHaveAccessibleDescription(/the limit is 4/);
  await clickMap(blue, [30, 25]);
  await doublePress(blue, 'Shift the marker');
  await eventually(blue, battle, (view) => ({
    missions: view.batteries.map(({ mission }: any) => mission?.kind ?? null),
    markers: view.ground.impactMarkers.map(({ point }: any) => inInches(point)),
  })).toEqual({ missions: [null, 'smoke'], markers: [[30, 25]] });
  await doublePress(blue, 'Let them fire');
  await goUnanswered();
  await doublePress(blue, 'Artillery', 'Cease fire: Baker');
  await eventually(blue, battle, (view) => view.ground.impactMarkers).toEqual([]);
});
