import {
  button,
  choose,
  downloaded,
  group,
  openTab,
  readiness,
  saving,
  selection,
  startBlank,
  takeRoundTrip,
  upload,
} from './editor-steps';
import { clickMap, dragMap, expect, map, PHONE, swipeMap, tapMap, test } from './testing';

test('an Armour Battles scenario is built by mouse, kept, and played by bots', async ({ page }) => {
  await startBlank(page, 'Combat HQ: Armour Battles');
  await expect(button(page, 'Save')).toBeDisabled();
  await button(page, 'Woods').click();
  for (const [x, y] of [
    [50, 6],
    [58, 6],
    [58, 16],
    [50, 16],
    [50, 6],
  ] as const)
    await clickMap(page, [x, y]);
  await selection(page).getByLabel('Name on the map').fill('Dark Wood');
  await dragMap(page, [50, 16], [48, 18]);
  await button(page, 'Building').click();
  await dragMap(page, [26, 18], [30, 21]);
  await dragMap(page, [28, 19.5], [30, 24.5]);
  await button(page, 'Delete').click();
  await button(page, 'Undo').click();

  await readiness(page).getByRole('button').click();
  await button(page, 'M4 75mm').click();
  await clickMap(page, [5, 10]);
  await clickMap(page, [20, 30]);
  await button(page, 'Done').click();
  await choose(page, 'Add a battery', 'Heavy mortars');
  await page.getByRole('radio', { name: 'Red Force' }).check();
  await button(page, 'Panther').click();
  await clickMap(page, [54, 10]);
  await button(page, 'Done').click();
  await button(page, 'Turn left').click();
  await selection(page).getByLabel('Starts hidden').check();
  await page.getByRole('radio', { name: 'To the reserve' }).check();
  await button(page, 'Puma').click();

  await expect(readiness(page)).toContainText('M4 75mm 2 reaches');
  await readiness(page).getByRole('button').click();
  await expect(selection(page).getByRole('heading')).toHaveText('M4 75mm 2');
  await dragMap(page, [20, 30], [6, 30]);

  await openTab(page, 'Scenario');
  await expect(group(page, 'Story')).toContainText('permanent part of any battle');
  await page.getByLabel('Title').fill('Dark Wood');
  await page.getByLabel('Loss of command').check();
  await button(page, 'Add an objective').click();
  await clickMap(page, [30, 12]);
  await page.reload();

  expect(await takeRoundTrip(page, 'Dark Wood')).toMatchObject({
    id: 'dark-wood',
    options: { lossOfCommand: true },
    map: {
      terrain: [
        {
          kind: 'woods',
          name: 'Dark Wood',
          points: [
            [50, 6],
            [58, 6],
            [58, 16],
            [48, 18],
          ],
        },
        {
          kind: 'building',
          points: [
            [28, 23],
            [32, 23],
            [32, 26],
            [28, 26],
          ],
        },
      ],
    },
    objectives: [{ x: 30, y: 12 }],
    sides: {
      blue: {
        units: [{ type: 'm4-75', at: { x: 5, y: 10 } }, { at: { x: 6, y: 30 } }],
        batteries: [{ type: 'mortars' }],
      },
      red: {
        mayHide: true,
        units: [
          { type: 'panther', hidden: true, at: { facing: 255 } },
          { type: 'puma', reserve: true },
        ],
      },
    },
  });

  await page.goto('/editor');
  await button(page, 'Delete Dark Wood').click();
  await button(page.getByRole('dialog'), 'Delete').click();
  await expect(group(page, 'Saved scenarios')).toContainText('None yet');
});

test('a Phoenix Command scenario is built on a phone, kept, and played by bots', async ({
  visitor,
  clubURL,
}) => {
  const page = await visitor({ ...PHONE, baseURL: clubURL });
  const near = (inches: number) => expect.closeTo(inches, 0);
  await startBlank(page, 'Phoenix Command');
  await button(page, 'Low wall').tap();
  await swipeMap(page, [
    [24, 8],
    [24, 24],
  ]);
  await choose(selection(page), 'Made of', 'Sandbags');
  await button(page, 'Deselect').tap();

  await openTab(page, 'Forces');
  await choose(page, 'Team of', '3 figures');
  await button(page, 'Fireteam').tap();
  await tapMap(page, [6, 10]);
  await tapMap(page, [6, 22]);
  await button(page, 'Done').tap();
  await swipeMap(page, [
    [6, 22],
    [9, 24],
  ]);
  await tapMap(page, [9, 25.4]);
  await choose(selection(page), 'Weapons', 'Grenade');
  await button(page, 'Make him the leader').tap();
  await button(page, 'Form a squad').tap();
  await button(page, 'Draw a deployment zone').tap();
  await swipeMap(page, [
    [1, 4],
    [14, 30],
  ]);

  await page.getByRole('radio', { name: 'Red Force' }).check();
  await button(page, 'Hero').tap();
  await tapMap(page, [40, 16]);
  await button(page, 'Done').tap();
  await selection(page).getByLabel('Starts hidden').check();
  await choose(selection(page), 'Standing order', 'When an enemy is in a kill zone');
  await swipeMap(page, [
    [26, 10],
    [34, 22],
  ]);
  await button(page, 'Place a Forming Up Point').click();
  await expect(page.getByRole('toolbar')).toContainText('Forming Up Point');
  await tapMap(page, [45, 28]);
  await expect(selection(page).getByRole('heading')).toHaveText('Forming Up Point');
  await openTab(page, 'Scenario');
  await page.getByLabel('Title').fill('The Wall');

  expect(await takeRoundTrip(page, 'The Wall')).toMatchObject({
    map: { terrain: [{ kind: 'lowWall', material: 'sandbags' }] },
    sides: {
      blue: {
        zone: { length: 4 },
        formations: [{ id: 'squad-1', echelon: 'squad' }],
        units: [
          { parent: 'squad-1', figures: { length: 3 } },
          {
            parent: 'squad-1',
            figures: [
              { name: 'Bravo 2', weapons: ['m16', 'grenade'], at: { x: near(9), y: near(25.4) } },
              {},
              {},
            ],
          },
        ],
      },
      red: {
        formingUpPoint: { x: near(45), y: near(28) },
        units: [{ hero: true, hidden: true, standingOrder: { when: 'killZone', killZone: { length: 4 } } }],
      },
    },
  });
});

test('terrain is drawn, reshaped and moved by keyboard, and the draft is kept', async ({ page }) => {
  const press = async (keys: string) => {
    for (const key of keys.split(' ')) await page.keyboard.press(key);
  };
  await startBlank(page, 'Combat HQ: Armour Battles');
  await button(page, 'Field').press('Enter');
  await map(page).focus();
  await press('Space ArrowRight ArrowRight ArrowDown ArrowDown Space Tab');
  await press('ArrowLeft c ArrowUp a c Delete Control+d Delete Control+z Control+z Control+Shift+z');

  await page.goto('/editor');
  await group(page, 'Unsaved drafts').getByRole('button', { name: 'New scenario Edited' }).click();
  expect((await downloaded(page)).value).toHaveProperty('map.terrain', [
    {
      kind: 'field',
      points: [
        [29, 19],
        [30, 19.5],
        [31, 22],
        [29, 22],
      ],
    },
    {
      kind: 'field',
      points: [
        [31, 21],
        [32, 21.5],
        [33, 24],
        [31, 24],
      ],
    },
  ]);
});

test('bad files are explained by line and field, and one’s own pack and comments are kept', async ({
  page,
}) => {
  await page.goto('/editor');
  await group(page, 'Combat HQ: Armour Battles')
    .getByRole('button', { name: 'Start from a copy' })
    .first()
    .click();
  const shipped = await downloaded(page);
  await openTab(page, 'Scenario');
  const pack = await downloaded(page, 'Download this pack');
  const type: string = (shipped.value as any).sides.blue.units[0].type;
  const own = `# From the club.\n${shipped.text.replace(`type: ${type}`, 'type: t-34')}`;
  const lineOf = (part: string) => own.slice(0, own.indexOf(part)).split('\n').length;
  const dialog = page.getByRole('dialog');

  await page.goto('/editor');
  await upload(page, 'Upload a scenario', 'bad.yaml', own.replace(/turnLimit: \d+/, 'turnLimit: soon'));
  await expect(dialog).toContainText(`Line ${lineOf('turnLimit')} turnLimit`);
  await expect(button(dialog, 'Open it anyway')).toBeHidden();
  await button(dialog, 'Close').click();

  await upload(page, 'Upload a scenario', 'own.yaml', own);
  await expect(dialog).toContainText(`Line ${lineOf('t-34')} sides.blue.units[0].type`);
  await button(dialog, 'Open it anyway').click();
  await expect(readiness(page)).toContainText('The table pack has no "t-34"');

  await openTab(page, 'Scenario');
  const added = (speed: string) =>
    pack.text.replace(
      'vehicles:\n',
      `$&  - { id: t-34, name: T-34, speed: ${speed}, reaction: 5, antiTank: 6, range: [6, 12, 24] }\n`,
    );
  await upload(page, 'Upload a pack', 'pack.yaml', added('brisk'));
  await expect(dialog).toContainText(/Line \d+ vehicles\[0\]\.speed/);
  await button(dialog, 'Close').click();
  await upload(page, 'Upload a pack', 'pack.yaml', added('fast'));
  await page.getByLabel('Turns').fill('3');
  await button(page, 'Save').click();
  await expect(saving(page)).toContainText('Saved on the server');

  await page.goto('/editor');
  await group(page, 'Saved scenarios').getByRole('button', { name: 'Saved' }).click();
  await expect(readiness(page)).toHaveText('Ready to play.');
  expect((await downloaded(page)).text).toBe(own.replace(/turnLimit: \d+/, 'turnLimit: 3'));
});
