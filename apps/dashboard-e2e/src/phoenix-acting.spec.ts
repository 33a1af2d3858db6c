import {
  alpha,
  button,
  deployed,
  expectAt,
  expectPoints,
  expectTold,
  figures,
  go,
  odds,
  position,
  team,
  zulu,
} from './phoenix-positions';
import {
  clickMap,
  dragMap,
  doubleClick,
  expect,
  hoverMap,
  map,
  orders,
  startBattle,
  stateOf,
  test,
} from './testing';

test('a fireteam runs, advances firing and fires again in eight clicks', async ({ page }) => {
  const others = [team('Yoke', ['Tom'], [30, 2]), team('Xray', ['Sam'], [33, 2])];
  const battle = await deployed(
    { blue: page, red: 'bot' },
    { blue: [alpha({}, [10, 28])], red: [zulu(), ...others] },
  );
  await expectPoints(page, 3);
  await expectTold(page, 'The battle begins');
  await page.evaluate(() => addEventListener('pointerdown', () => (sessionStorage['clicks'] += '.'), true));
  await page.evaluate(() => (sessionStorage['clicks'] = ''));

  await button(page, 'Double-time').click();
  await clickMap(page, [10, 20]);
  await go(page).click();
  await expectPoints(page, 2);
  await expectAt(page, battle, 'alpha-4', [16, 20]);
  await expect(button(page, 'Double-time')).toHaveAccessibleDescription(/already double-timed/);

  await clickMap(page, [10, 16]);
  await hoverMap(page, 'zulu-2');
  await expect(odds(page)).toContainText('Wes is incapacitated');
  await clickMap(page, 'zulu-2');
  await go(page).click();
  await expectPoints(page, 1);
  await expectTold(page, /Abe takes .* at Wes/);

  await clickMap(page, 'yoke-1');
  await go(page).click();
  await expectTold(page, /Abe takes .* at Tom/);
  expect(await page.evaluate(() => sessionStorage['clicks'].length)).toBe(8);
});

test('a path shows its cost, who sees it and who would straggle, and bends at a waypoint', async ({
  page,
}) => {
  const hedge = {
    kind: 'hedge',
    points: [
      [0, 22],
      [24, 22],
    ],
  };
  const battle = await deployed(
    { blue: page, red: 'bot' },
    { blue: [alpha()], red: [zulu({ standingOrder: { when: 'never' } })], terrain: [hedge] },
  );
  await expectPoints(page, 3);
  await dragMap(page, 'alpha-2', [12, 21]);
  await expect(map(page)).toContainText('3″ + 2″ for terrain, 1″ left');
  await expect(orders(page)).toContainText('In sight and range of Zulu (after 1″)');

  await doubleClick(button(page, 'Start again'));
  await clickMap(page, 'alpha-4');
  await expect(map(page).getByRole('img', { name: 'Field of view' })).toBeVisible();
  await clickMap(page, [19, 24]);
  await page.keyboard.down('Shift');
  await clickMap(page, [19, 26]);
  await page.keyboard.up('Shift');
  await expect(map(page)).toContainText('5″, 1″ left');
  await expect(orders(page)).toContainText('Dan would be lost by straggling');
  await doubleClick(go(page));
  await expectAt(page, battle, 'alpha-4', [19, 26]);
  await expectAt(page, battle, 'alpha-3', [14, 24]);
});

test('a team fires at a place, and then single figures throw smoke and a grenade, and split their shots', async ({
  page,
}) => {
  const weapons = ['m16', 'grenade', 'smoke-grenade'];
  await deployed(
    { blue: page, red: 'bot' },
    { blue: [alpha({ weapons }, [10, 17])], red: [zulu({}, [10, 10])] },
  );
  await doubleClick(button(page, 'Disciplined fire'));
  await orders(page).getByRole('checkbox', { name: 'Fire at a place' }).check();
  await clickMap(page, [26, 17]);
  await expect(odds(page)).toContainText('fire at a place');
  await doubleClick(go(page));
  await expectTold(page, /Dan takes .* at a place/);
  await expectPoints(page, 2);

  await doubleClick(button(page, 'Ragged fire'));
  await doubleClick(button(page, 'Smoke'));
  await clickMap(page, [30, 17]);
  await expect(go(page)).toHaveAccessibleDescription(/his weapon reaches 10/);
  await clickMap(page, [5, 15]);
  await clickMap(page, 'alpha-2');
  await doubleClick(button(page, 'Grenade'));
  await clickMap(page, 'zulu-1');
  await figures(page).getByRole('button', { name: /^Cal/ }).click();
  await doubleClick(button(page, 'Disciplined fire'));
  await orders(page).getByRole('radio', { name: '2' }).check();
  await orders(page).getByLabel('Shot 2 at').selectOption('zulu-2');
  await expect(figures(page).getByRole('listitem')).toHaveText([
    /Throws his smoke grenade/,
    /Grenade at Vic/,
    /2 shots at Yan and Wes/,
    /3 ragged shots at Zed/,
  ]);
  await doubleClick(go(page));
  await expectTold(page, 'Smoke spreads');
  await expectTold(page, /Ben takes .* at Vic \(Grenade/);
  await expectTold(page, /Cal takes .* at Wes/);
});

test('the keyboard alone moves a team', async ({ page }) => {
  const battle = await deployed({ blue: page, red: 'bot' }, { blue: [alpha({}, [18, 20])], red: [zulu()] });
  await expectPoints(page, 3);
  await page.keyboard.press('Tab');
  await map(page).focus();
  for (const key of ['ArrowDown', 'Enter']) await page.keyboard.press(key);
  await expect(figures(page)).toContainText('Moves 4″');
  await page.keyboard.press('g');
  await expectAt(page, battle, 'alpha-2', [20, 16]);
});

test('a side hides, places one figure, marches, and chooses who waits first', async ({ page, visitor }) => {
  const red = await visitor();
  const quiet = { weapons: ['pistol'], commandPoints: 1 };
  const blue = [
    alpha(quiet),
    team('Bravo', ['Eli'], [30, 28], { ...quiet, hidden: true }),
    team('Coy', ['Fox'], [33, 28], { ...quiet, hidden: true }),
  ];
  const scenarioText = position({
    blue,
    red: [zulu({ weapons: ['pistol'] }, [10, 1])],
    strategicMove: 18,
    terrain: [
      {
        kind: 'woods',
        points: [
          [27, 25],
          [36, 25],
          [36, 30],
          [27, 30],
        ],
      },
    ],
  });
  const battle = await startBattle({ blue: page, red, scenarioText });
  await orders(page).getByRole('radio', { name: 'One figure' }).check();
  await dragMap(page, 'alpha-2', [12, 10]);
  await expect(button(page, 'Deploy')).toHaveAccessibleDescription(/inside his deployment zone/);
  await clickMap(page, [10, 27]);
  await orders(page).getByRole('checkbox', { name: 'Coy' }).uncheck();
  await doubleClick(button(page, 'Deploy'));
  await doubleClick(button(red, 'Deploy as shown'));
  await expect(map(red).getByRole('img', { name: 'Fox' })).toBeVisible();
  await expect(map(red).getByRole('img', { name: 'Eli' })).toHaveCount(0);

  await expect(button(page, 'March')).toBeVisible();
  await clickMap(page, [22, 22]);
  await doubleClick(button(page, 'March'));
  await expectAt(page, battle, 'alpha-2', [22, 25]);
  for (const side of [page, red]) await doubleClick(button(side, 'No more marches'));

  const queue = orders(page).getByRole('list', { name: 'Activation queue' });
  await expect(queue.getByRole('listitem')).toHaveText([/Bravo 1 CP/, /Coy 1 CP/]);
  await queue.getByRole('button', { name: /Coy/ }).click();
  await doubleClick(button(page, 'Bank a CP'));
  await expectTold(page, 'Coy waits and plans');
  await doubleClick(button(page, 'Pass'));
  await expectTold(page, 'Bravo passes');

  await doubleClick(button(page, 'Sight and range'));
  await clickMap(page, 'coy-1');
  await expect(map(page).getByRole('img', { name: 'Range bands' })).toContainText('Pistol 12″');
});

test('a platoon leader reorganises a squad', async ({ page }) => {
  const formations = [
    { id: 'platoon', name: 'The Platoon', echelon: 'platoon' },
    { id: 'first', name: 'First Squad', echelon: 'squad', parent: 'platoon' },
    { id: 'second', name: 'Second Squad', echelon: 'squad', parent: 'platoon' },
  ];
  const blue = [
    team('Command', ['Lee'], [10, 27], { parent: 'platoon', commandPoints: 4 }),
    team('Bravo', ['Eli', 'Fox'], [10, 24], { parent: 'first' }),
    team('Coy', ['Gil', 'Hal'], [15, 24], { parent: 'second' }),
  ];
  const battle = await deployed(
    { blue: page, red: 'bot' },
    { blue, red: [zulu({ weapons: ['pistol'] })], formations },
  );
  const form = orders(page).locator('details', { hasText: 'Reorganise First Squad' });
  await form.locator('summary').click();
  await form.getByRole('checkbox', { name: 'Bravo' }).check();
  await form.getByLabel('Hal').selectOption('bravo');
  await doubleClick(form.getByRole('button', { name: /^Reorganise/ }));
  await expectTold(page, 'Command reorganises Bravo under First Squad');
  const { game } = await stateOf(page, battle, 'game { ... on PhoenixView { figures { name unit } } }');
  expect(game.figures).toContainEqual({ name: 'Hal', unit: 'bravo' });
});

test('a squad consolidates, and detaches a team again', async ({ page }) => {
  const formations = [{ id: 'squad', name: 'The Squad', echelon: 'squad' }];
  const blue = [
    alpha({ parent: 'squad', commandPoints: 4 }),
    team('Bravo', ['Eli'], [12, 27], { parent: 'squad' }),
  ];
  await deployed({ blue: page, red: 'bot' }, { blue, red: [zulu()], formations });
  await orders(page).getByText('Consolidate as The Squad').click();
  await doubleClick(button(page, 'Consolidate (2 CP)'));
  await expect(figures(page)).toContainText('Eli');
  await orders(page).getByText('Detach sub-units').click();
  await doubleClick(button(page, 'Detach'));
  await expectTold(page, 'Bravo is detached');
  await expect(figures(page)).not.toContainText('Eli');
});
