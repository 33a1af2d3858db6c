import {
  anyBattle,
  DEPLOY,
  expect,
  map,
  order,
  PHONE,
  piece,
  clickMap,
  shownSeq,
  status,
  tapMap,
  test,
  timeline,
  type Page,
} from './testing';
import { stretchedBattle } from './testing/long-battle';
import { ambush, firstEvent, imported, requestsOf, reviewStored, tanks } from './testing/recorded';

const button = (page: Page, name: string | RegExp) => page.getByRole('button', { name, exact: true });
const effects = (page: Page, type: string) => map(page).locator(`[data-effect=${type}]`);
const shows = (page: Page, seq: number) =>
  expect(page.locator('[data-seq]')).toHaveAttribute('data-seq', String(seq));

async function seek(page: Page, seq: number): Promise<void> {
  await page.getByRole('slider', { name: 'Moment' }).fill(String(seq));
  await shows(page, seq);
}

test('a finished battle is stepped, played and scrubbed by keyboard, with no request', async ({ page }) => {
  await page.clock.install();
  await reviewStored(page, tanks);
  const requests = requestsOf(page);
  const turn = (number: number) => firstEvent(tanks, 'TurnBegan', (event) => event.turn === number).seq;
  const steps: [key: string, seq: number][] = [
    ['Home', 1],
    // Entry 2 only seats a player, which is routine.
    ['ArrowRight', 3],
    ['Shift+ArrowLeft', 2],
    [']', turn(1)],
    [']', turn(2)],
    ['[', turn(1)],
    ['End', tanks.length],
  ];
  for (const [key, seq] of steps) {
    await page.keyboard.press(key);
    await shows(page, seq);
  }

  await page.keyboard.press(',');
  const point = await shownSeq(page);
  await expect(timeline(page).getByText('Turning point').last()).toBeInViewport();
  await seek(page, turn(2));
  await button(page, /^Turning point/)
    .last()
    .click();
  await shows(page, point);

  await seek(page, turn(2));
  await page.keyboard.press('ArrowRight');
  const next = await shownSeq(page);
  await seek(page, turn(2));
  await page.clock.pauseAt(Date.now() + 600_000);
  await page.keyboard.press('>');
  await page.keyboard.press('Space');
  await expect(button(page, 'Speed: 2×')).toBeVisible();
  await expect(button(page, 'Pause')).toBeVisible();
  await page.clock.runFor(750);
  await shows(page, next);
  await page.keyboard.press('Space');
  await page.clock.runFor(3000);
  await shows(page, next);

  // While the clock stands still, these are one drag. Its last move is not one at which the panels are drawn.
  const shot = firstEvent(tanks, 'AttackRolled').seq;
  for (const back of [6, 5, 4, 3, 2, 1, 0]) await seek(page, shot - back);
  await expect(effects(page, 'shot')).toHaveCount(0);
  await page.clock.resume();
  await expect(effects(page, 'shot').first()).toBeAttached();
  await expect(timeline(page).locator('[aria-current=step]')).toContainText(`${shot}`);

  await page.keyboard.press('?');
  await expect(page.getByRole('dialog', { name: 'Keys' })).toContainText('Previous or next turn');
  expect(requests).toEqual([]);
});

test("a side's eyes hide what it did not know, and a link keeps them", async ({ page }) => {
  await reviewStored(page, ambush);
  const sprung = firstEvent(ambush, 'UnitRevealed');
  const { sides } = (ambush[0]!.events[0] as any).setup.scenario;
  const hider = sides.blue.units.some(({ id }: any) => id === sprung.event.unit) ? 'blue' : 'red';
  const hidden = map(page).locator(`[data-piece][data-side=${hider}]`);
  await seek(page, sprung.seq - 1);
  const truth = await hidden.count();
  await page.getByLabel('Show routine entries').check();
  const lines = () => timeline(page).getByRole('listitem').first().getAttribute('aria-setsize').then(Number);
  const [allLines, card] = [await lines(), page.locator(`section[data-side=${hider}]`)];
  const wholeCard = await card.innerText();

  const eyes = page.getByRole('group', { name: 'Whose eyes' }).getByRole('button');
  await eyes.nth(hider === 'blue' ? 2 : 1).click();
  await expect(page.getByText(/^As .* knew it$/)).toBeVisible();
  const known = await hidden.count();
  expect(known).toBeLessThan(truth);
  expect(await lines()).toBeLessThan(allLines);
  expect(await card.innerText()).not.toBe(wholeCard);
  await expect(page).toHaveURL(new RegExp(`at=${sprung.seq - 1}&eyes=`));

  await button(page, 'Share').click();
  await page.goto(await page.getByLabel('Spectator link').inputValue());
  await shows(page, sprung.seq - 1);
  await expect(hidden).toHaveCount(known);
});

test('the timeline filters, follows a piece from the map, and opens a roll to its odds', async ({ page }) => {
  await reviewStored(page, tanks);
  const { seq, event: shot } = firstEvent(
    tanks,
    'AttackRolled',
    ({ roll }) => roll.modifiers.length > 0 && roll.faces.length > 0,
  );
  await seek(page, seq);
  await timeline(page)
    .locator('[aria-current=step]')
    .getByRole('button', { name: /Anti-Tank Dice/ })
    .first()
    .click();
  const explained = page.getByRole('group', { name: 'The roll explained' });
  await expect(explained).toContainText(shot.roll.modifiers[0].name);
  await expect(explained).toContainText(
    `against ${Math.round((shot.roll.faces.length * (7 - shot.roll.target) * 10) / 6) / 10} on average`,
  );
  await expect(explained.getByRole('link')).toHaveAttribute('href', /^\/rules\/armour-battles#/);

  const name = (await piece(page, shot.firer).getAttribute('aria-label'))!;
  await clickMap(page, shot.firer);
  await button(page, `Follow ${name}`).click();
  await expect(timeline(page).getByRole('status')).toContainText(`The story of ${name}`);
  await button(page, 'Filter').click();
  await page.getByLabel('Kind').selectOption('Movement');
  await expect(timeline(page)).toContainText(`${name} moves`);
  await expect(timeline(page).locator('ol p').filter({ hasNotText: name })).toHaveCount(0);

  await button(page, 'Show all').click();
  await page.getByLabel('Kind').selectOption('Losses');
  const lost = tanks.filter(({ events }) => events.some(({ type }) => type === 'UnitDispersed'));
  await expect(timeline(page).getByRole('status')).toHaveText(`${lost.length} entries`);
  await button(page, 'Go to the start').click();
  await button(page, 'Step forward').click();
  await shows(page, lost[0]!.seq);
  await page.getByLabel('Side', { exact: true }).selectOption('red');
  await expect(timeline(page).locator('ol [data-side=red]').first()).toBeVisible();
  await expect(timeline(page).locator('ol')).not.toContainText('Sherman');
});

test('with motion on, pieces run along their paths and shots fly, in both games', async ({ page }) => {
  await page.emulateMedia({ reducedMotion: 'no-preference' });
  // An animation may be over before the test can look at it.
  await page.addInitScript(() => {
    const [seen, { animate }] = [((window as any).seen = [] as string[]), Element.prototype];
    Element.prototype.animate = function (frames: any, options) {
      seen.push(
        `${this.getAttribute('data-piece')}: ${frames.map((frame: any) => frame.transform).join(' ')}`,
      );
      return animate.call(this, frames, options);
    };
    addEventListener('animationstart', ({ target }) =>
      seen.push((target as Element).closest('[data-effect]')?.getAttribute('data-effect') ?? ''),
    );
  });
  const seen = (): Promise<string[]> => page.evaluate(() => (window as any).seen);
  async function stepTo(seq: number): Promise<void> {
    await seek(page, seq - 1);
    // A quicker step would be part of a drag, in which nothing is acted out.
    await page.evaluate(() => new Promise((rested) => setTimeout(rested, 300)));
    await seek(page, seq);
  }
  const along = (id: string, path: any[]) =>
    `${id}: ${path.map(({ x, y }) => `translate(${x}px, ${y}px)`).join(' ')}`;

  const drive = firstEvent(tanks, 'UnitMoved', ({ distance }) => distance > 0);
  const dash = firstEvent(ambush, 'FiguresMoved', ({ steps }) => steps[0]?.path.length > 1);
  const games = [
    [
      tanks,
      drive.seq,
      along(drive.event.unit, drive.event.track.path),
      'AttackRolled',
      firstEvent(tanks, 'MoraleLost'),
    ],
    [
      ambush,
      dash.seq,
      along(dash.event.steps[0].figure, dash.event.steps[0].path),
      'ShotsFired',
      firstEvent(ambush, 'MoraleChanged'),
    ],
  ] as const;
  for (const [entries, moved, route, shot, morale] of games) {
    await reviewStored(page, entries);
    await stepTo(moved);
    expect((await seen()).join('\n')).toContain(route);
    await stepTo(firstEvent(entries, shot).seq);
    await expect.poll(seen).toContain('shot');
    await stepTo(morale.seq);
    await expect(effects(page, 'morale').first()).toBeVisible();
  }
  await stepTo(firstEvent(ambush, 'WarheadLanded').seq);
  await expect.poll(seen).toContain('blast');

  await page.emulateMedia({ reducedMotion: 'reduce' });
  await seek(page, 1);
  await page.evaluate(() => ((window as any).seen.length = 0));
  await stepTo(dash.seq);
  await expect(effects(page, 'move').last()).toBeAttached();
  expect(await seen()).toEqual([]);
});

test('a battle that ends while it is watched can be reviewed at once, take-backs and all', async ({
  page,
}) => {
  const battle = await anyBattle({ blue: page, red: page });
  await order(page, battle, DEPLOY, 'blue');
  await order(page, battle, { takeBack: {} }, 'blue');
  await expect(page.getByRole('group', { name: 'Whose eyes' })).toHaveCount(0);
  await page.evaluate(() => Object.assign(window, { sameVisit: true }));
  await order(page, battle, { concede: {} }, 'blue');
  await expect(page.getByRole('group', { name: 'Whose eyes' })).toBeVisible();
  await expect(timeline(page).getByText('Taken back')).toBeVisible();
  const requests = requestsOf(page);
  await seek(page, 4);
  expect(requests).toEqual([]);
  expect(await page.evaluate(() => 'sameVisit' in window)).toBe(true);
});

test('10,000 entries are scrubbed with a screenful of rows and no request', async ({ page }) => {
  // So long a log takes many seconds to play and to verify, as the benchmark does. The page trusts its server's.
  const { short, long: entries } = stretchedBattle(10_000);
  const { link } = await imported(page, short);
  await page.route('**/graphql', async (route) => {
    if (!route.request().postData()?.includes('exportBattle')) return route.fallback();
    const json = await (await route.fetch()).json();
    const file = json.data.exportBattle;
    file.text = JSON.stringify({ ...JSON.parse(file.text), entries });
    return route.fulfill({ json });
  });
  await page.goto(link);
  await shows(page, entries.length);
  const requests = requestsOf(page);
  const rows = timeline(page).getByRole('listitem');
  expect(Number(await rows.first().getAttribute('aria-setsize'))).toBeGreaterThan(9900);
  const offers = entries.filter(({ order: { type } }) => type === 'OfferDraw');
  for (const { seq } of [offers[2500]!, offers[10]!, offers.at(-1)!, offers[1200]!]) {
    await seek(page, seq);
    await expect(
      timeline(page)
        .locator('[aria-current=step]')
        .getByRole('link', { name: `Entry ${seq}` }),
    ).toBeInViewport();
    expect(await rows.count()).toBeLessThan(50);
  }
  expect(requests).toEqual([]);
});

test('on a phone, the map, the controls and the timeline share the screen', async ({ visitor }) => {
  const page = await visitor(PHONE);
  await reviewStored(page, tanks);
  const { seq, event } = firstEvent(tanks, 'AttackRolled');
  await seek(page, seq);
  for (const part of [map(page), button(page, 'Play'), timeline(page).locator('[aria-current=step]')]) {
    await expect(part).toBeInViewport();
  }
  await button(page, /^What .* knew$/)
    .first()
    .tap();
  await expect(page).toHaveURL(/eyes=blue/);
  await tapMap(page, event.firer);
  await button(page, /^Follow /).tap();
  await expect(timeline(page).getByRole('status')).toContainText('The story of');
  await button(page, 'Step back').tap();
  expect(await shownSeq(page)).toBeLessThan(seq);
  await expect(status(page)).toContainText((await piece(page, event.firer).getAttribute('aria-label'))!);
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(PHONE.viewport.width);
});
