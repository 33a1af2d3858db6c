import type { Locator, Page } from '@playwright/test';
import { expect, order, orders, startBattle, stateOf, timeline, type BattlePlan } from './testing';

type Place = [x: number, y: number];

/** A fireteam in line abreast, two inches apart, with its leader at the west end. Its ids are `alpha-1` and so on. */
export function team(name: string, names: string[], [x, y]: Place, rest: object = {}): object {
  return {
    id: name.toLowerCase(),
    name,
    grade: 'line',
    weapons: ['m16'],
    commandRating: 4,
    ...rest,
    figures: names.map((each, index) => ({ name: each, at: { x: x + 2 * index, y } })),
  };
}

export const alpha = (rest: object = {}, at: Place = [10, 24]): object =>
  team('Alpha', ['Abe', 'Ben', 'Cal', 'Dan'], at, { commandPoints: 3, ...rest });
export const zulu = (rest: object = {}, at: Place = [10, 6]): object =>
  team('Zulu', ['Vic', 'Wes', 'Yan', 'Zed'], at, rest);

interface Position {
  blue: object[];
  red: object[];
  formations?: object[];
  terrain?: object[];
  [field: string]: unknown;
}

/** A sample scenario on a table of 36 by 30 inches, with blue to the south. */
export function position({ blue, red, formations, terrain = [], ...rest }: Position): object {
  const strip = (from: number, to: number): Place[] => [
    [0, from],
    [36, from],
    [36, to],
    [0, to],
  ];
  return {
    ruleset: 'phoenix-command',
    id: 'sample',
    name: 'Sample skirmish',
    summary: 'A sample.',
    turns: 3,
    strategicMove: 0,
    map: { width: 36, depth: 30, terrain },
    ...rest,
    sides: {
      blue: {
        name: 'Blue',
        briefing: 'Advance.',
        edge: 'south',
        zone: strip(15, 30),
        formations,
        units: blue,
      },
      red: { name: 'Red', briefing: 'Hold.', edge: 'north', zone: strip(0, 14), units: red },
    },
  };
}

/** Starts a battle from a position, with both sides deployed as it has them. */
export async function deployed(plan: BattlePlan, start: Position): Promise<string> {
  const battle = await startBattle({ ...plan, scenarioText: position(start) });
  for (const sitter of [plan.blue, plan.red]) {
    if (sitter !== 'bot') await order(sitter, battle, { phoenixDeploy: {} });
  }
  return battle;
}

export const button = (page: Page, name: string | RegExp): Locator =>
  orders(page).getByRole('button', { name, exact: true });
export const go = (page: Page): Locator => button(page, 'Go (1 CP)');
export const figures = (page: Page): Locator => orders(page).getByRole('list', { name: 'Figures' });
export const odds = (page: Page): Locator => orders(page).getByRole('group', { name: 'Odds' }).first();

export async function expectPoints(page: Page, points: number): Promise<void> {
  await expect(orders(page).getByRole('img', { name: new RegExp(`^${points} of \\d CP`) })).toBeVisible();
}

export async function expectTold(page: Page, text: string | RegExp): Promise<void> {
  await page.getByRole('checkbox', { name: 'Show routine entries' }).check();
  await expect(timeline(page)).toContainText(text);
}

/** Where the server has a figure, to the nearest inch. */
export async function placeOf(page: Page, battle: string, figure: string): Promise<Place> {
  const { game } = await stateOf(
    page,
    battle,
    'game { ... on PhoenixView { table { pieces { id pose { x y } } } } }',
  );
  const { x, y } = game.table.pieces.find(({ id }: { id: string }) => id === figure).pose;
  return [Math.round(x / 100), Math.round(y / 100)];
}

export async function expectAt(page: Page, battle: string, figure: string, at: Place): Promise<void> {
  await expect.poll(() => placeOf(page, battle, figure)).toEqual(at);
}

/** An umpire's correction, with its reason. */
export async function correct(umpire: Page, figure: string, name: string, group?: string): Promise<void> {
  await orders(umpire).getByLabel('Figure').selectOption(figure);
  const within = group ? orders(umpire).getByRole('group', { name: group }) : orders(umpire);
  await within.getByRole('button', { name, exact: true }).click();
  await umpire.getByLabel('Reason').fill('A sample reason');
  await umpire.getByRole('button', { name: 'Confirm' }).click();
  await expect(orders(umpire)).toHaveAttribute('aria-busy', 'false');
  await expect(orders(umpire).getByRole('alert')).toHaveCount(0);
}
