import { joinClub } from './accounts-steps';
import {
  change,
  confirm,
  desk,
  enterScores,
  hallLink,
  myGame,
  openCompetition,
  openTab,
  player,
  press,
  publish,
  readTable,
  rowOf,
} from './competition/testing/steps';
import { expect, firstScenario, graphql, PHONE, test } from './testing';

const [one, two, three, four] = [1, 2, 3, 4].map(player) as [string, string, string, string];

test('a knockout draws its bracket, and a drawn game goes to the higher seed', async ({ page }) => {
  const { id } = await openCompetition(page, 3, { settings: { format: 'knockout', seeding: 'entry' } });
  await page.goto(`/competitions/${id}`);
  await expect(desk(page)).toContainText('1 bye for the top seeds');
  await publish(page, 'Pair the semi-finals');
  await enterScores(page, [
    [two, 4],
    [three, 4],
  ]);
  await publish(page, 'Pair the final');
  await press(page, `${two} won`);
  await press(desk(page), 'Finish');
  await confirm(page, 'Give the final placings');

  await expect(page.getByRole('region', { name: 'Champion' })).toContainText(two);
  await expect(page.getByRole('region', { name: 'Semi-finals' }).getByRole('listitem')).toHaveText([
    `1${one} wonBye`,
    `2${two} won43${three}4Won as the higher seed`,
  ]);
  expect(await readTable(page, 'Final placings')).toEqual(
    [two, one, three].map((Player, index) => ({ Place: String(index + 1), Player })),
  );
});

test('in a league, the player who was ready wins a game that was never played', async ({ page, visitor }) => {
  const { id, links } = await openCompetition(page, 4, { settings: { format: 'league', seeding: 'entry' } });
  await page.goto(`/competitions/${id}`);
  await press(page, 'Split into divisions');
  await confirm(page, 'Split');
  await publish(page, 'Pair round 1');
  await expect(desk(page)).toContainText('Games are due by');

  const phone = await visitor(PHONE);
  await phone.goto(links[3]!);
  await expect(myGame(phone)).toContainText(`v ${three}`);
  await press(phone, 'I am ready');
  await expect(myGame(phone)).toContainText('You are ready');
  await press(page, 'Forfeit the unplayed games…');
  await confirm(page, 'Forfeit them');
  await expect(myGame(phone)).toContainText('Won by forfeit');
  await expect(rowOf(page, one)).toContainText('Both forfeited');

  await openTab(page, 'Standings');
  expect(await readTable(page, 'Standings of division 2')).toMatchObject([
    { Player: expect.stringContaining(four), Points: '3', 'F+': '1' },
    { Player: three, Points: '0', 'F−': '1' },
  ]);

  await page.getByRole('link', { name: 'Print' }).click();
  await expect(page.getByRole('radio', { name: 'Pairings by table' })).toBeVisible();
  const printed = await readTable(page, 'Pairings');
  expect(printed.map(({ Division, Table }) => [Division, Table])).toEqual([
    ['1', undefined],
    ['2', undefined],
  ]);
});

test('a member joins a ladder, challenges, finds the game under My games, and climbs', async ({
  page,
  visitor,
}) => {
  const { id, links } = await openCompetition(page, 2, { settings: { format: 'ladder', seeding: 'entry' } });
  const { competition } = await graphql(
    page,
    `{ competition(id: "${id}") { ... on Competition { club { id } } } }`,
  );
  const [member, defender] = [await visitor(), await visitor(PHONE)];
  await joinClub(member, page, competition.club.id);
  await member.goto(`/competitions/${id}`);
  await press(member, 'Sign up');
  await press(rowOf(member, one), `Challenge ${one}`);
  await confirm(member, 'Send the challenge');

  await defender.goto(links[0]!);
  await press(defender, 'Accept the challenge');
  await press(defender, 'Report the result');
  await defender.getByRole('radio', { name: 'Sample Member won' }).check();
  await confirm(defender, 'Send the result');

  await member.goto('/my-games');
  await press(member.getByRole('region', { name: 'Waiting for your answer' }), 'Confirm');
  await expect(member.getByText('Nothing is waiting for you')).toBeVisible();
  await expect(defender.getByText('2nd on the ladder')).toBeVisible();
  await member.goto(`/competitions/${id}`);
  expect((await readTable(member, 'Standings')).map((line) => line['Player'])).toEqual([
    'Sample Member',
    one,
    two,
  ]);
});

test('the projector checks players in, hides a draft, and pages through a large field', async ({
  page,
  context,
  visitor,
}) => {
  const { id } = await openCompetition(page, 30, { roundMinutes: 90 });
  await change(page, `setCheckInOpen(competition: "${id}", open: true)`);
  const projector = await context.newPage();
  await projector.clock.install();
  await projector.goto(`/competitions/${id}/projector`);
  await press(projector, 'Hold this page');

  const phone = await visitor(PHONE);
  await phone.goto(await hallLink(projector));
  async function choose(name: string): Promise<void> {
    await phone.getByLabel('Find your name').fill(name.toLowerCase());
    await press(phone, name);
    await press(phone, 'Yes, that is me');
    await expect(phone.getByRole('heading', { name, level: 1 })).toBeVisible();
  }
  await choose(two);
  await press(phone, 'This is not me');
  await choose(one);
  await page.goto(`/competitions/${id}?tab=players`);
  await rowOf(page, one)
    .getByRole('button', { name: /Chrome|Safari/ })
    .click();
  await press(page, 'Free the name');
  await choose(two);
  await press(phone, 'I am here');
  await expect(projector.getByRole('row').filter({ hasText: 'Here' })).toHaveText(`${two}✓ Here`);
  await phone.goto(await hallLink(projector));
  await expect(phone.getByText('You are checked in')).toBeVisible();

  await page.goto(`/competitions/${id}`);
  await press(desk(page), 'Close it and keep everybody');
  await press(desk(page), 'Pair round 1');
  const [{ Blue: moved }, { Blue: other, Red: opponent }] = (await readTable(page, 'Draft pairings')) as any;
  await press(page, moved);
  await press(page, other);
  await expect(rowOf(page, moved)).toContainText(opponent);
  await expect(projector.getByRole('heading', { level: 1 })).toHaveText('Welcome');
  await press(desk(page), 'Publish the pairings');

  const pairings = projector.getByRole('region', { name: 'Pairings, by name' });
  await expect(pairings).toContainText('Page 1 of 3');
  await expect(projector.getByRole('timer')).toContainText('1:30:00');
  await expect(pairings.getByRole('row').last()).toBeInViewport({ ratio: 1 });
  await press(projector, 'Turn the pages');
  await projector.clock.runFor(8000);
  await expect(pairings.getByRole('row').nth(1)).toContainText(player(11));

  await page.getByRole('link', { name: 'Print' }).click();
  await page.getByRole('radio', { name: 'Result slips' }).check();
  await page.emulateMedia({ media: 'print' });
  await expect(page.getByRole('list', { name: 'Result slips' }).getByRole('listitem')).toHaveCount(15);
  await expect(page.getByRole('button')).toHaveCount(0);
});

test('an organiser drops the absent, calls time, adds a cut, and takes it back', async ({
  page,
  visitor,
}) => {
  const scenarios = [{ scenario: await firstScenario(page, 'armour-battles') }];
  const { id, links } = await openCompetition(page, 3, {
    createBattles: true,
    scenarios,
    settings: { rounds: 1 },
  });
  await page.goto(`/competitions/${id}/edit`);
  await page.getByLabel('Top cut').fill('2');
  await press(page, 'Save the settings');
  await press(desk(page), 'Open check-in');
  for (const name of [one, two]) await press(page, `Check in ${name}`);
  await expect(desk(page)).toContainText('2 of 3 here');
  await press(desk(page), 'Close check-in and drop the absent');
  await confirm(page, 'Drop 1 player');
  await publish(page, 'Pair round 1');

  for (const link of links.slice(0, 2)) {
    const phone = await visitor(PHONE);
    await phone.goto(link);
    await press(phone, 'Go to the battle');
    await phone.waitForURL(/\/battles\//);
    await phone.close();
  }
  await press(rowOf(page, one), 'Call time');
  await page.getByRole('radio', { name: /^At once/ }).check();
  await confirm(page, 'Call time');
  // Nobody had deployed, so the battle ends with no result, and the game waits for one.
  await expect(rowOf(page, one).getByRole('button', { name: 'Call time' })).toHaveCount(0);
  await expect(desk(page)).toContainText('0 of 1 result in');
  await enterScores(page, [
    [one, 5],
    [two, 3],
  ]);

  await publish(page, 'Start the top 2');
  await expect(desk(page)).toContainText('Final: 0 of 1 result in');
  await press(page, 'Take the round back…');
  await page.getByLabel('Reason').fill('Published too soon');
  await confirm(page, 'Take it back');
  await expect(desk(page)).toContainText('Round 1 is complete');
});
