import { signUp } from './accounts-steps';
import { playTableGame, TABLE_GAME, TABLE_GAME_RESULT } from './armour/testing/table-game';
import {
  desk,
  openCompetition,
  openTab,
  player,
  press,
  publish,
  readTable,
} from './competition/testing/steps';
import { expect, graphql, PHONE, status, test, type Page } from './testing';

test('a tournament game on a real table, played on two phones with typed dice, reports itself', async ({
  page,
  visitor,
}) => {
  await signUp(page);
  const { saveScenario: saved } = await graphql(
    page,
    'mutation ($text: String!) { saveScenario(input: { text: $text }) { ... on SavedScenario { id } } }',
    { text: JSON.stringify(TABLE_GAME) },
  );
  const { id, links } = await openCompetition(page, 2, {
    ...{ createBattles: true, table: 'real', dice: 'typed' },
    scenarios: [{ savedScenario: saved.id }],
    settings: { rounds: 1 },
  });
  await page.goto(`/competitions/${id}`);
  await publish(page, 'Pair round 1');

  const phones: Record<string, Page> = {};
  const names: Record<string, string> = {};
  for (const [index, link] of links.entries()) {
    const phone = await visitor(PHONE);
    await phone.goto(link);
    await press(phone, 'Go to the battle');
    await expect(status(phone)).toBeVisible();
    const battle = new URL(phone.url()).pathname.split('/').at(-1);
    const [side] = (await graphql(phone, `{ battle(id: "${battle}") { ... on Battle { mySeats } } }`)).battle
      .mySeats;
    [phones[side], names[side]] = [phone, player(index + 1)];
  }
  await playTableGame({ blue: phones['blue']!, red: phones['red']! });

  await expect(desk(page)).toContainText('Every result is in');
  await openTab(page, 'Standings');
  await expect(page.getByRole('table', { name: 'Standings', exact: true })).toBeVisible();
  const { blue, red } = TABLE_GAME_RESULT.scores;
  expect(await readTable(page, 'Standings')).toMatchObject([
    { Player: names['blue'], VP: String(blue) },
    { Player: names['red'], VP: String(red) },
  ]);
});
