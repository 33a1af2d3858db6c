import AxeBuilder from '@axe-core/playwright';
import { change, desk, myGame, openCompetition, openTab, press, read } from './competition/testing/steps';
import { expect, orders, PHONE, startBattle, test, visit, type Page } from './testing';
import { reviewStored, tanks } from './testing/recorded';

/** Checks the page as it stands: every rule in the light, and colours again in the dark. */
async function audit(page: Page): Promise<void> {
  await expect(page.getByText(/^Loading /)).toHaveCount(0);
  for (const colorScheme of ['dark', 'light'] as const) {
    await page.emulateMedia({ colorScheme });
    const axe = new AxeBuilder({ page }).setLegacyMode().options({ resultTypes: ['violations'] });
    if (colorScheme === 'dark') axe.withRules(['color-contrast', 'link-in-text-block']);
    const faults = (await axe.analyze()).violations
      .filter(({ impact }) => impact === 'serious' || impact === 'critical')
      .flatMap(({ id, nodes }) =>
        nodes.map(({ html, failureSummary }) => `${id}: ${html}\n${failureSummary}`),
      );
    expect.soft(faults, `${new URL(page.url()).pathname}, ${colorScheme}`).toEqual([]);
  }
}

test('the pages that a newcomer meets have no serious fault', async ({ page }) => {
  for (const path of ['/', '/learn', '/learn/armour-battles', '/new', '/sign-up', '/rules/battles']) {
    await visit(page, path);
    await audit(page);
  }
  await page.getByText('forfeits', { exact: true }).click();
  await expect(page.getByRole('tooltip')).toContainText('To give the battle up.');
});

test('nor has a battle, on a desktop or a phone, or its review', async ({ page, visitor }) => {
  await startBattle({ blue: page, red: 'bot', scenario: 'farmhouse' });
  await press(orders(page), /^Deploy/);
  await expect(page.getByText(/Turn 1/).first()).toBeVisible();
  await audit(page);
  await press(page, 'Glossary');
  await expect(page.getByRole('dialog')).toContainText('Command Point');
  await audit(page);

  const phone = await visitor(PHONE);
  await startBattle({ blue: phone, red: 'bot', scenario: 'meeting-engagement' });
  await audit(phone);

  await reviewStored(page, tanks);
  await audit(page);
  await openTab(page, 'Analysis');
  await audit(page);
});

test("nor have a club's and a competition's pages", async ({ page, visitor }) => {
  const { id, links } = await openCompetition(page, 4, {});
  const { club } = await read(page, id, 'club { id }');
  await change(page, `pairRound(competition: "${id}", round: 1)`);
  await change(page, `publishRound(competition: "${id}", round: 1)`);
  await page.goto(`/competitions/${id}`);
  await expect(desk(page)).toBeVisible();
  await audit(page);
  await openTab(page, 'Standings');
  await audit(page);
  for (const path of [`/clubs/${club.id}`, '/my-games', '/inbox', '/account']) {
    await visit(page, path);
    await audit(page);
  }

  const phone = await visitor(PHONE);
  await phone.goto(links[0]!);
  await expect(myGame(phone)).toBeVisible();
  await audit(phone);
});
