import {
  anyBattle,
  expect,
  firstScenario,
  graphql,
  map,
  shownSeq,
  status,
  test,
  timeline,
  type Page,
} from './testing';

/** Where every piece stands. */
function positions(page: Page): Promise<(string | null)[]> {
  return map(page).evaluate((element) =>
    [...element.querySelectorAll('[data-piece]')].map(
      (piece) => `${piece.getAttribute('data-piece')} ${piece.getAttribute('style')}`,
    ),
  );
}

test('one click starts a sample battle, which is followed live and stepped back through', async ({
  page,
}) => {
  await page.goto('/');
  await page.getByRole('button', { name: 'Watch a sample battle' }).click();
  await expect(timeline(page).getByRole('button', { name: 'Turn 1' })).toBeVisible();
  const deployed = { seq: await shownSeq(page), positions: await positions(page) };
  await expect.poll(() => positions(page), { timeout: 120_000 }).not.toEqual(deployed.positions);

  await page.keyboard.press('ArrowLeft');
  await expect(page).toHaveURL(/\?at=\d+$/);
  const first = Number(new URL(page.url()).searchParams.get('at'));
  await expect.poll(() => shownSeq(page)).toBe(first);
  const then = await positions(page);

  await page.keyboard.press('ArrowLeft');
  await expect.poll(() => shownSeq(page)).toBeLessThan(first);
  await page.keyboard.press('ArrowRight');
  await expect.poll(() => shownSeq(page)).toBe(first);

  await page.goto(`${page.url().split('?')[0]}?at=${first}`);
  await expect.poll(() => shownSeq(page)).toBe(first);
  expect(await positions(page)).toEqual(then);
  await expect(
    timeline(page)
      .locator('[aria-current]')
      .getByRole('link', { name: `Entry ${first}` }),
  ).toBeVisible();

  await page.getByRole('button', { name: 'Back to the present' }).click();
  await expect.poll(() => shownSeq(page)).toBeGreaterThan(first);
  await expect(page).not.toHaveURL(/at=/);
});

for (const ruleset of ['armour-battles', 'phoenix-command']) {
  test(`a bot battle of ${ruleset} is told in words, with dice and links to its rules`, async ({ page }) => {
    const input = {
      scenario: await firstScenario(page, ruleset),
      blue: { holder: 'bot' },
      red: { holder: 'bot' },
      pace: 60,
    };
    const { createBattle } = await graphql(
      page,
      'mutation ($input: CreateBattleInput!) { createBattle(input: $input) { ... on CreatedBattle { battle { id } } } }',
      { input },
    );
    await page.goto(`/battles/${createBattle.battle.id}`);
    const rolled = timeline(page)
      .getByRole('listitem')
      .filter({ has: page.getByRole('img', { name: /^\d$/ }) });
    await expect(rolled.first()).toBeAttached({ timeout: 120_000 });
    await page.keyboard.press('ArrowLeft');
    await rolled
      .first()
      .getByRole('link', { name: /^Entry/ })
      .click();
    await expect(page.locator('main')).not.toContainText(/undefined|null|NaN|\b[a-z]+[A-Z][a-z]+\b/, {
      useInnerText: true,
    });

    const opened = page.waitForEvent('popup');
    await timeline(page)
      .locator('[aria-current]')
      .getByRole('link', { name: 'Read the rule' })
      .first()
      .click();
    const manual = await opened;
    await expect(manual).toHaveURL(new RegExp(`/rules/${ruleset}#`));
    await expect(manual.locator(':target')).toBeInViewport();

    // The bots may finish at any moment, and the ending then takes the place of the panel and its dialog.
    await graphql(page, 'mutation ($id: ID!) { endBattle(battle: $id) { __typename } }', createBattle.battle);
    await expect(page.getByRole('button', { name: 'End it now' })).toHaveCount(0);
    await page.getByRole('button', { name: 'Remove from my battles' }).click();
    await page.getByRole('button', { name: 'Remove the battle' }).click();
    await expect(page).toHaveURL('/');
    await expect(page.locator(`a[href*="${createBattle.battle.id}"]`)).toHaveCount(0);
  });
}

test('a battle is private, until its spectator link is shared', async ({ page, visitor }) => {
  await anyBattle({ blue: page, red: 'bot' });
  const stranger = await visitor();
  await stranger.goto(page.url());
  await expect(stranger.getByRole('heading', { name: 'This battle is private' })).toBeVisible();

  await page.getByRole('button', { name: 'Share' }).click();
  await stranger.goto(await page.getByLabel('Spectator link').inputValue());
  await expect(status(stranger)).toContainText('Waiting for');
  await expect(stranger.getByRole('button', { name: 'Concede' })).toHaveCount(0);
  await expect(stranger.getByRole('tab', { name: 'Chat' })).toHaveCount(0);

  await stranger.goto('/battles/nowhere');
  await expect(stranger.getByRole('heading', { name: 'No such battle' })).toBeVisible();
});
