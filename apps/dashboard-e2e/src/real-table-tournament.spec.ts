import { signUp } from './accounts-steps';
import {
  endTheGame,
  fireAnOrdinaryShot,
  openTheGame,
  TABLE_GAME,
  TABLE_GAME_RESULT,
} from './armour/testing/table-game';
import {
  desk,
  openCompetition,
  openTab,
  player,
  press,
  publish,
  readTable,
} from './competition/testing/steps';
import { expect, graphql, PHONE, status, tapsDuring, test, type Page } from './testing';

test('a tournament game on a real table, begun on two phones and finished on one, reports itself', async ({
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
  const [blue, red] = [phones['blue']!, phones['red']!];
  await openTheGame({ blue, red });
  expect(await tapsDuring([blue, red], () => fireAnOrdinaryShot({ blue, red }))).toBe(6);
  await press(red, 'Use one phone');
  await press(red, 'Share my seat');
  await expect(red.getByRole('button', { name: 'Use a phone each' })).toBeVisible();
  await expect(status(blue)).toContainText('Your decision, Westland');
  await endTheGame({ blue, red: blue });

  await expect(desk(page)).toContainText('Every result is in');
  await openTab(page, 'Standings');
  await expect(page.getByRole('table', { name: 'Standings', exact: true })).toBeVisible();
  const { scores } = TABLE_GAME_RESULT;
  expect(await readTable(page, 'Standings')).toMatchObject([
    { Player: names['blue'], VP: String(scores.blue) },
    { Player: names['red'], VP: String(scores.red) },
  ]);
});
