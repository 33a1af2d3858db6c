import {
  all,
  box,
  button,
  eventually,
  prepared,
  doublePress,
  roll,
  unit,
  unitIn,
} from './armour/testing/positions';
import {
  clickMap,
  dragMap,
  expect,
  hoverMap,
  map,
  orders,
  PHONE,
  swipeMap,
  tapMap,
  test,
  type Page,
} from './testing';

const BLUE_FIRST = { blue: [5, 4, 4], red: [3, 2, 2] };
const HOLD = (units: string[]) => ({ armourSetStandingOrder: { units, mode: 'never' } });

async function dragHandle(page: Page, handle: string, to: [number, number]): Promise<void> {
  const from = await map(page).locator(`[data-handle="${handle}"]`).getAttribute('transform');
  const [x, y] = from!.match(/-?[\d.]+/g)!.map((hundredths) => Number(hundredths) / 100);
  await dragMap(page, [x!, y!], to);
}

for (const device of ['mouse', 'finger']) {
  test(`four tanks move and fire in a dozen presses of a ${device}`, async ({ page: red, visitor }) => {
    const touch = device === 'finger';
    const blue = await visitor(touch ? PHONE : {});
    const rows = [9, 13, 17, 21];
    const battle = await prepared(
      { blue, red },
      {
        blue: {
          units: rows.map((y, index) => unit(`sherman-${index + 1}`, 'm4-75', [12, 10.5 + 3 * index])),
        },
        red: { units: [unit('panzer-1', 'panzer-iv', [30, 15])] },
      },
      BLUE_FIRST,
    );
    await battle.give('red', HOLD(['panzer-1']));
    // Typing the dice, which the server usually rolls, is not counted.
    await blue.evaluate(() => {
      document.body.dataset['presses'] = '0';
      addEventListener(
        'pointerdown',
        ({ target }) => {
          if (!(target as Element).closest('form'))
            document.body.dataset['presses'] = String(Number(document.body.dataset['presses']) + 1);
        },
        true,
      );
    });

    await button(blue, 'Play 1 die showing 5').click();
    await (touch ? tapMap : clickMap)(blue, 'sherman-2');
    await button(blue, 'Activate 4 units for 1 die').click();
    await roll(blue, 'Movement', [3]);
    for (const [index, y] of rows.entries()) {
      const id = `sherman-${index + 1}`;
      await expect(button(blue, 'End activation')).toBeEnabled();
      if (touch) await swipeMap(blue, [id, [18, y]]);
      else await dragMap(blue, id, [18, y]);
      await expect(orders(blue).getByRole('group', { name: 'Odds' })).toContainText(
        '7 dice at 4+ against 5 dice at 4+',
      );
      if (touch) await button(blue, 'Move and fire at Panzer 1').tap();
      else await clickMap(blue, 'panzer-1');
      await roll(blue, 'Anti-Tank Dice', all(7, 1));
      await eventually(blue, battle, unitIn(id)).toMatchObject({ at: [18, y], fired: true });
    }
    await expect(button(red, /^Play/).first()).toBeVisible();
    await expect(blue.locator('body')).toHaveAttribute('data-presses', '11');
  });
}

test('a force is deployed by dragging, turning and hiding, or from the keyboard', async ({
  page: blue,
  visitor,
}) => {
  const battle = await prepared(
    { blue, red: await visitor() },
    {
      terrain: [box('woods', [14, 4], [20, 10])],
      blue: {
        mayHide: true,
        units: [unit('sherman-1', 'm4-75', [5, 10]), unit('sherman-2', 'm4-75', [5, 20])],
      },
      red: { units: [unit('panzer-1', 'panzer-iv', [40, 15])] },
    },
  );
  await dragMap(blue, 'sherman-1', [30, 10]);
  await expect(button(blue, 'Deploy')).toHaveAccessibleDescription(/the zone is 22/);
  await dragMap(blue, [30, 10], [10, 7]);
  await expect(button(blue, 'Start hidden')).toHaveAccessibleDescription(/must be within/);
  await dragMap(blue, [10, 7], [17, 7]);
  await dragHandle(blue, 'facing', [17, 20]);
  await doublePress(blue, 'Start hidden');

  await button(blue, 'Sherman 2').press('Enter');
  await button(blue, 'Turn left').press('Enter');
  await map(blue).focus();
  for (const key of [...Array<string>(5).fill('ArrowLeft'), 'Enter']) await blue.keyboard.press(key);
  await button(blue, 'Deploy').press('Enter');
  await eventually(blue, battle, unitIn('sherman-1')).toMatchObject({
    at: [17, 7],
    facing: 180,
    hidden: true,
  });
  await eventually(blue, battle, unitIn('sherman-2')).toMatchObject({
    at: [19, 15],
    facing: 75,
    hidden: false,
  });
});

test('a path shows its cost and who will see it, and takes waypoints, a facing and reverse', async ({
  page: blue,
  visitor,
}) => {
  const battle = await prepared(
    { blue, red: await visitor() },
    {
      terrain: [
        box('broken', [6, 2], [8, 12]),
        {
          kind: 'hedge',
          points: [
            [10, 2],
            [10, 12],
          ],
        },
      ],
      blue: {
        staffOrders: 1,
        units: [
          unit('sherman-1', 'm4-75', [4, 6]),
          unit('sherman-2', 'm4-75', [10, 24]),
          unit('sherman-3', 'm4-75', [4, 10]),
        ],
      },
      red: { units: [unit('panzer-1', 'panzer-iv', [42, 6])] },
    },
    { blue: [6, 6, 4], red: [3, 2, 2] },
  );
  await battle.give('red', HOLD(['panzer-1']));
  await doublePress(blue, 'Add 1 wild die', 'Play 1 die showing 4, with 1 wild die');
  await clickMap(blue, 'sherman-1');
  await expect(map(blue).getByRole('img', { name: 'Command range of Sherman 1' })).toBeVisible();
  await expect(button(blue, 'Activate 2 units for 1 die')).toBeVisible();
  await clickMap(blue, 'sherman-3');
  await doublePress(blue, 'Double', 'Pay with 1 Staff Order', 'Count a movement die as 6');
  await doublePress(blue, 'Activate 1 unit for 1 die and 1 Staff Order');
  await roll(blue, 'Movement', [4]);

  // 22 inches, less 6 for the hedge, 10 driven and 2 more for the broken ground.
  const move = orders(blue).getByRole('group', { name: 'Move', exact: true });
  await dragMap(blue, 'sherman-1', [14, 6]);
  await expect(move).toContainText(/slow going costs 2″.*crossing 1 hedge costs 6″.*(4|3\.9|4\.1)″ left/);
  await expect(move).toContainText('Panzer 1 will see it, and can fire.');
  await expect(map(blue).getByRole('img', { name: 'Field of view' })).toBeVisible();
  await dragHandle(blue, 'waypoint:0', [30, 6]);
  await expect(move).toContainText('It stops short');
  await dragHandle(blue, 'waypoint:0', [12, 6]);
  await dragHandle(blue, 'bend:0', [9, 4]);
  await expect(move).toContainText(/Drives 9(\.1)?″/);
  await dragHandle(blue, 'facing', [12, 20]);
  await expect(orders(blue)).toContainText('Panzer 1 is out of range');
  await clickMap(blue, 'panzer-1');
  await doublePress(blue, 'Move');
  await eventually(blue, battle, unitIn('sherman-1')).toMatchObject({
    at: [12, 6],
    facing: 180,
    fired: false,
  });

  await doublePress(blue, 'End activation');
  await clickMap(blue, 'sherman-2');
  await expect(button(blue, 'Double')).toHaveAccessibleDescription(/That takes 1 Staff Order/);
  await doublePress(blue, 'Activate 1 unit for 1 die');
  await roll(blue, 'Movement', [2]);
  await doublePress(blue, 'Reverse');
  await clickMap(blue, [2, 24]);
  await doublePress(blue, 'Move');
  await eventually(blue, battle, unitIn('sherman-2')).toMatchObject({ at: [6, 24], facing: 90 });
});

test('pointing at a target gives its odds or the reason against it, and so does the field of view', async ({
  page: blue,
  visitor,
}) => {
  const battle = await prepared(
    { blue, red: await visitor() },
    {
      blue: { staffOrders: 1, units: [unit('wolverine-1', 'm10', [20, 15])] },
      red: { units: [unit('panzer-1', 'panzer-iv', [29, 15]), unit('panzer-2', 'panzer-iv', [40, 5])] },
    },
    { blue: [6, 4, 4], red: [3, 2, 2] },
  );
  const odds = orders(blue).getByRole('group', { name: 'Odds' });
  await battle.give('red', HOLD(['panzer-1', 'panzer-2']));
  await doublePress(blue, 'Field of view');
  await clickMap(blue, 'panzer-2');
  await expect(map(blue).getByRole('img', { name: 'Range bands' })).toContainText('Effective 16″');
  await expect(odds).toContainText('8 dice at 5+ against 4 dice at 4+');

  await doublePress(
    blue,
    'Back to your orders',
    'Play 2 dice showing 4',
    'No move',
    'Activate 1 unit for 1 die',
  );
  await doublePress(blue, 'Wild die +1', 'Staff Order +1', 'Shoot and Scoot');
  await hoverMap(blue, 'panzer-2');
  await expect(orders(blue)).toContainText('must fire at the nearer first');
  await hoverMap(blue, 'panzer-1');
  await expect(odds).toContainText(
    /10 dice at 3\+ against 5 dice at 4\+.*short range.*wild die.*Staff Order/,
  );
  await clickMap(blue, 'panzer-1');
  await roll(blue, 'Anti-Tank Dice', all(10, 1));
  await roll(blue, 'Shoot and Scoot', [2]);
  await eventually(blue, battle, unitIn('wolverine-1')).toMatchObject({ at: [12, 15], fired: true });
});

test('a disengaging unit halts in cover, and reserves come on where they are sent', async ({
  page: blue,
  visitor,
}) => {
  const battle = await prepared(
    { blue, red: await visitor() },
    {
      terrain: [box('woods', [13, 10], [17, 20])],
      blue: {
        units: [unit('sherman-1', 'm4-75', [20, 15]), unit('sherman-2', 'm4-75'), unit('sherman-3', 'm4-75')],
      },
      red: { units: [unit('panzer-1', 'panzer-iv', [40, 15])] },
    },
    { blue: [5, 5, 5], red: [2, 2, 2] },
  );
  await expect(button(blue, 'Reserves')).toHaveAccessibleDescription(/from turn 2/);
  await doublePress(blue, 'Disengage', 'Pull back 1 unit for 1 die');
  await roll(blue, 'Movement', [6]);
  await doublePress(blue, /^In cover, after/);
  await eventually(blue, battle, (view) => unitIn('sherman-1')(view).at[0]).toBeLessThan(20);
  await eventually(blue, battle, (view) => unitIn('sherman-1')(view).at[0]).toBeGreaterThan(15);
  await doublePress(blue, 'Restock', 'Stock 1 Staff Order for 2 dice');
  await eventually(blue, battle, (view) => view.armies.blue.staffOrdersNextTurn).toBe(1);

  await battle.give('red', { armourEndPulse: {} });
  await battle.answer('blue', [5, 5, 5]);
  await battle.answer('red', [2, 2, 2]);
  await doublePress(blue, 'Reserves', 'Sherman 3');
  await clickMap(blue, [3, 25]);
  await doublePress(blue, 'Bring on 1 unit for 1 die');
  await roll(blue, 'Movement', [1, 1, 1]);
  await eventually(blue, battle, unitIn('sherman-2')).toMatchObject({ at: [1, 25] });
  await eventually(blue, battle, unitIn('sherman-3')).toMatchObject({ status: 'reserve' });
});
