import { change, openCompetition, player, press, publish, rowOf } from './competition/testing/steps';
import { button, downloaded, group, openTab, saving } from './editor-steps';
import { expect, graphql, test, type Page } from './testing';

const clash = (page: Page) => page.getByRole('dialog', { name: 'Changed meanwhile' });

test('a battle whose answer was lost is started once', async ({ page }) => {
  await page.route('/graphql', async (route) => {
    if (!route.request().postData()?.includes('mutation CreateBattle')) return route.continue();
    await route.fetch();
    await route.abort();
  });
  await page.goto('/new');
  await press(page, 'Start the battle');
  await expect(page.getByText('The server cannot be reached.')).toBeVisible();
  await page.unrouteAll();
  await press(page, 'Start the battle');
  await page.waitForURL(/\/battles\//);
  expect((await graphql(page, '{ myBattles { edges { cursor } } }')).myBattles.edges).toHaveLength(1);
});

test('two organisers’ settings both stand, and a clash over a setting or a result is asked about', async ({
  page,
}) => {
  const { id } = await openCompetition(page, 2, { settings: { seeding: 'entry' } });
  const other = await page.context().newPage();
  for (const tab of [page, other]) await tab.goto(`/competitions/${id}/edit`);
  await page.getByLabel('Name', { exact: true }).fill('Winter Cup');
  await page.getByLabel('Venue').fill('The library');
  await other.getByLabel('Venue').fill('The scout hut');
  await other.getByLabel('What players should know').fill('Bring dice.');
  await press(other, 'Save the settings');
  await other.waitForURL(`/competitions/${id}`);

  await press(page, 'Save the settings');
  await expect(clash(page).getByRole('definition')).toHaveText(['The library', 'The scout hut']);
  await page.keyboard.press('Escape');
  await expect(page.getByLabel('Venue')).toHaveValue('The library');
  await press(page, 'Save the settings');
  await press(clash(page), 'Take theirs');
  await page.waitForURL(`/competitions/${id}`);
  const stored = `{ competition(id: "${id}") { ... on Competition { name venue description rounds { games { id } } } } }`;
  expect((await graphql(page, stored)).competition).toMatchObject({
    name: 'Winter Cup',
    venue: 'The scout hut',
    description: 'Bring dice.',
  });

  await publish(page, 'Pair round 1');
  await press(page, 'More…');
  await page.getByRole('radio', { name: 'Draw' }).check();
  const game = (await graphql(page, stored)).competition.rounds[0].games[0].id;
  await change(
    page,
    `ruleResult(competition: "${id}", game: "${game}", input: { result: { outcome: firstWon } })`,
  );
  await page.getByLabel('Reason').fill('Both slips say so');
  await press(page, 'Save the result');
  await expect(clash(page)).toContainText(/Theirs.*won/);
  await press(clash(page), 'Keep mine');
  await expect(page.getByRole('dialog')).toHaveCount(0);
  await expect(rowOf(page, player(1))).toContainText('Draw');
});

test('drafts outlast the browser’s storage and a spell offline, and two tabs lose nothing', async ({
  page,
  context,
}) => {
  const draftsOnServer = async () =>
    (await graphql(page, '{ myDrafts { content } }')).myDrafts
      .map(({ content }: any) => JSON.parse(content).file.name)
      .sort();
  async function edit(tab: Page, label: string, text: string): Promise<void> {
    await openTab(tab, 'Scenario');
    await tab.getByLabel(label, { exact: true }).fill(text);
  }
  await page.goto('/editor');
  await group(page, 'Combat HQ: Armour Battles')
    .getByRole('button', { name: 'Start from a copy' })
    .first()
    .click();
  const { value, text } = await downloaded(page);

  // As release 0.1.0 left it.
  const old = {
    id: 'old',
    file: { ...(value as object), name: 'Left behind' },
    pack: null,
    source: text,
    savedId: null,
    digest: '',
    editedAt: 1,
  };
  await page.evaluate((json) => localStorage.setItem('sandtable.draft.old', json), JSON.stringify(old));
  await page.goto('/');
  await expect.poll(draftsOnServer).toEqual(['Left behind']);
  await page.evaluate(() => localStorage.clear());
  await page.goto('/editor');
  await group(page, 'Unsaved drafts').getByRole('button', { name: 'Left behind Edited' }).click();
  await expect(saving(page)).toContainText('Draft, kept on the server');
  const other = await context.newPage();
  await other.goto(page.url());
  await expect(saving(other)).toContainText('Draft, kept on the server');

  await context.setOffline(true);
  await edit(page, 'Title', 'First tab');
  await expect(saving(page)).toContainText('kept in this browser');
  await context.setOffline(false);
  await expect(saving(page)).toContainText('kept on the server');
  await edit(other, 'Title', 'Second tab');
  await expect(other.getByText('Both versions are kept')).toBeVisible();
  await expect.poll(draftsOnServer).toEqual(['First tab', 'Second tab']);
  await other.reload();
  await expect(other).toHaveTitle(/Second tab/);

  await button(page, 'Save').click();
  await expect.poll(draftsOnServer).toEqual(['Second tab']);
  await other.goto('/editor');
  await group(other, 'Saved scenarios').getByRole('button', { name: 'First tab Saved' }).click();
  for (const [tab, label, typed] of [
    [other, 'Turns', '3'],
    [page, 'Title', 'Merged'],
  ] as const) {
    await edit(tab, label, typed);
    await button(tab, 'Save').click();
    await expect(saving(tab)).toContainText('Saved on the server');
  }
  expect((await downloaded(page)).value).toMatchObject({ name: 'Merged', turnLimit: 3 });

  await edit(other, 'Title', 'Mine');
  await button(other, 'Save').click();
  await press(clash(other), 'Save a copy');
  await expect(saving(other)).toContainText('Saved on the server');
  const { myScenarios } = await graphql(page, '{ myScenarios { edges { node { briefing { name } } } } }');
  expect(myScenarios.edges.map(({ node }: any) => node.briefing.name)).toEqual(['Mine (copy)', 'Merged']);
});
