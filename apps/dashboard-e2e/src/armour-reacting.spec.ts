import {
  all,
  button,
  eventually,
  inInches,
  prepared,
  doublePress,
  roll,
  unit,
  unitIn,
} from './armour/testing/positions';
import { clickMap, dragMap, expect, orders, test } from './testing';

test('opportunity fire catches a mover where the firer chooses, and cuts its plan short', async ({
  page: blue,
  visitor,
}) => {
  const red = await visitor();
  const battle = await prepared(
    { blue, red },
    {
      blue: { staffOrders: 2, units: [unit('sherman-1', 'm4-75', [12, 15])] },
      red: { units: [unit('panzer-1', 'panzer-iv', [34, 15]), unit('panzer-2', 'panzer-iv', [40, 5])] },
    },
    { blue: [5, 5, 5], red: [2, 2, 2] },
  );
  await doublePress(blue, 'Activate 1 unit for 1 die');
  await roll(blue, 'Movement', [4]);
  await dragMap(blue, 'sherman-1', [20, 12]);
  await doublePress(blue, 'Move and fire at Panzer 1');
  await expect(button(red, 'Hold fire')).toBeVisible();
  // The shot that waits behind a move goes with it when the move is taken back.
  await doublePress(blue, 'Ask to take back');
  await doublePress(red, /^Allow/);
  await expect(button(blue, 'Fire at Panzer 1')).toBeEnabled();
  await dragMap(blue, 'sherman-1', [21, 15]);
  await doublePress(blue, 'Move and fire at Panzer 1');

  const odds = orders(red).getByRole('group', { name: 'Odds' });
  await expect(orders(red)).toContainText('Sherman 1 is moving. Fire at it?');
  await clickMap(red, 'panzer-1');
  await orders(red)
    .getByRole('radio', { name: /^Where it stands, long range/ })
    .check();
  await expect(odds).toContainText('8 dice at 5+');
  await orders(red)
    .getByRole('radio', { name: /^After 4″, effective range/ })
    .check();
  await expect(odds).toContainText('8 dice at 4+');
  await doublePress(red, 'Fire with Panzer 1');
  await roll(red, 'Anti-Tank Dice', [6, ...all(7, 1)]);

  await expect(orders(blue)).toContainText('Sherman 1 takes 1 hit from Panzer 1');
  await doublePress(blue, 'Staff Order +1');
  await expect(orders(blue).getByRole('group', { name: 'Odds' })).toContainText('7 dice at 4+ against 1 hit');
  await doublePress(blue, 'Roll the Reaction Check');
  await roll(blue, 'Reaction Check', all(7, 4));

  await expect(orders(blue)).toContainText('The situation has changed');
  await eventually(blue, battle, unitIn('sherman-1')).toMatchObject({
    at: [16, 15],
    suppressed: true,
    fired: false,
  });
  await doublePress(blue, 'Recover with a Staff Order');
  await expect(button(blue, 'Fire at Panzer 1')).toBeEnabled();
});

test('a kill zone fires unasked, its victim breaks off, and the other standing orders are kept', async ({
  page: red,
  visitor,
}) => {
  const blue = await visitor();
  const battle = await prepared(
    { blue, red },
    {
      blue: { units: [unit('stuart-1', 'm5', [12, 15])] },
      red: { units: [unit('panzer-1', 'panzer-iv', [34, 15]), unit('panzer-2', 'panzer-iv', [40, 5])] },
    },
    { blue: [5, 5, 5], red: [2, 2, 2] },
  );
  await doublePress(red, 'Standing orders');
  await orders(red).getByRole('radio', { name: 'In range' }).check();
  await orders(red).getByRole('slider').fill('5');
  await doublePress(red, 'Set standing order');
  await expect(button(red, 'Panzer 2 Within 5″')).toBeVisible();
  await clickMap(red, 'panzer-1');
  await orders(red).getByRole('radio', { name: 'Kill zone' }).check();
  await dragMap(red, [19, 10], [26, 20]);
  await doublePress(red, 'Set standing order');
  await expect(button(red, 'Panzer 1 Kill zone')).toBeVisible();
  await orders(red).getByLabel('When hit').selectOption('Add a wild die');
  await eventually(red, battle, (view) => ({
    policy: view.armies.red.bonusPolicy,
    zones: view.ground.killZones.map(({ id, outline }: any) => [id, ...outline.flatMap(inInches)]),
  })).toEqual({ policy: 'wildDice', zones: [['panzer-1', 19, 10, 26, 10, 26, 20, 19, 20]] });

  await doublePress(blue, 'Activate 1 unit for 1 die');
  await roll(blue, 'Movement', [4]);
  await dragMap(blue, 'stuart-1', [24, 15]);
  await doublePress(blue, 'Move');
  await roll(red, 'Anti-Tank Dice', [4, ...all(7, 1)]);
  await doublePress(blue, 'Break-Off +2', 'Roll the Reaction Check');
  await roll(blue, 'Break-Off', [1]);
  await roll(blue, 'Reaction Check', all(6, 4));
  await eventually(blue, battle, unitIn('stuart-1')).toMatchObject({ stoodDown: true, disruption: 0 });
});
