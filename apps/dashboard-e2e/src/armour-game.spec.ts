import { button, scenarioOf, unit } from './armour/testing/positions';
import {
  clickMap,
  expect,
  graphql,
  map,
  orders,
  PHONE,
  shownSeq,
  stateOf,
  status,
  tapMap,
  test,
  type Page,
} from './testing';

const SKIRMISH = scenarioOf({
  turnLimit: 2,
  blue: {
    commandDice: 4,
    units: [unit('sherman-1', 'm4-76', [14, 11]), unit('sherman-2', 'm4-76', [14, 17])],
  },
  red: {
    commandDice: 4,
    units: [unit('panzer-1', 'panzer-iv', [34, 11]), unit('panzer-2', 'panzer-iv', [34, 17])],
  },
});

/** What a bold player does, in order of preference. Between them they answer every decision of this battle. */
const HABITS = [
  /^Deploy$/,
  /^Play \d/,
  /^Fire with/,
  /^Roll the Reaction Check/,
  /^Fire at/,
  /^End activation/,
  /^Activate .* for 1 die$/,
  /^End pulse/,
];

interface Player {
  page: Page;
  touch: boolean;
  /** Where the first unit that gets the chance is sent. */
  goal?: [number, number];
}

async function decide(player: Player): Promise<void> {
  const { page, touch, goal } = player;
  const pick = (name: string | RegExp) =>
    touch ? button(page, name).first().tap() : button(page, name).first().click();
  if (
    goal &&
    (await orders(page)
      .getByText(/^Drag .* or pick a place/)
      .isVisible())
  ) {
    player.goal = undefined;
    await (touch ? tapMap : clickMap)(page, goal);
    return pick('Move');
  }
  const offered = await orders(page).evaluate((panel) =>
    [...panel.querySelectorAll('button:not([aria-disabled])')].map((each) =>
      (each.ariaLabel ?? each.textContent).trim(),
    ),
  );
  const habit = HABITS.find((pattern) => offered.some((name) => pattern.test(name)));
  expect(habit, `a way on among ${offered.join(', ')}`).toBeDefined();
  return pick(habit!);
}

test('two friends play from the home page to a result, one on a phone over plain HTTP', async ({
  page,
  visitor,
  clubURL,
}) => {
  test.slow();
  await graphql(page, 'mutation ($text: String!) { saveScenario(input: { text: $text }) { __typename } }', {
    text: JSON.stringify(SKIRMISH),
  });
  await page.goto('/');
  await page.getByRole('link', { name: 'Start a battle' }).click();
  await page.getByRole('radio', { name: /Sample skirmish/ }).check();
  await page.getByRole('radio', { name: 'A friend' }).check();
  await page.getByRole('button', { name: 'Start the battle' }).click();
  const friend = await visitor({ ...PHONE, baseURL: clubURL });
  await friend.goto(new URL(await page.getByLabel('Invitation link').inputValue()).pathname);
  await friend.getByRole('button', { name: 'Take the seat' }).tap();
  await expect(map(friend)).toBeVisible();

  const players: Record<string, Player> = {
    blue: { page, touch: false, goal: [19, 14] },
    red: { page: friend, touch: true, goal: [29, 14] },
  };
  // The API is only read here, to know whose page to turn to and when it has caught up.
  const look = () => stateOf(page, page.url().split('/').at(-1)!, 'seq phase waitingFor');
  for (let state = await look(); state.phase === 'playing'; state = await look()) {
    const player = players[state.waitingFor[0]]!;
    await expect.poll(() => shownSeq(player.page)).toBe(state.seq);
    await expect(orders(player.page)).toHaveAttribute('aria-busy', 'false');
    await decide(player);
    await expect.poll(() => shownSeq(player.page)).toBeGreaterThan(state.seq);
  }

  for (const each of [page, friend]) {
    await expect(each.getByRole('heading', { name: /^(Victory for|A draw)/ })).toBeVisible();
    await expect(status(each)).toContainText(/Army Morale|no units left/);
  }
  expect(await friend.evaluate(() => document.documentElement.scrollWidth)).toBe(PHONE.viewport.width);
});
