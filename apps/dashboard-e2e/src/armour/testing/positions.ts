import type { Locator } from '@playwright/test';
import {
  doubleClick,
  expect,
  order,
  orders,
  question,
  startBattle,
  stateOf,
  typeDice,
  type BattlePlan,
  type Page,
} from '../../testing';

/** A unit called by its id, such as "sherman-1": on the table at `[x, y]` in inches, or else in reserve. */
export function unit(id: string, type: string, at?: [number, number], more: object = {}): object {
  const name = id.charAt(0).toUpperCase() + id.slice(1).replace('-', ' ');
  return { id, name, type, ...(at ? { at: { x: at[0], y: at[1] } } : { reserve: true }), ...more };
}

export interface Position {
  terrain?: object[];
  turnLimit?: number;
  blue: object;
  red: object;
}

/** A 48 by 30 inch table, with blue in the west. Each deployment zone is 22 inches deep. */
export function scenarioOf({ terrain = [], turnLimit = 5, blue, red }: Position): object {
  const force = { briefing: 'Sample data.', commandDice: 3, deployDepth: 22 };
  return {
    format: 1,
    ruleset: 'armour-battles',
    id: 'sample',
    name: 'Sample skirmish',
    summary: 'Sample data.',
    turnLimit,
    map: { width: 48, depth: 30, terrain },
    sides: {
      blue: { ...force, name: 'Westland', edge: 'west', ...blue },
      red: { ...force, name: 'Eastland', edge: 'east', ...red },
    },
  };
}

export function box(kind: string, [west, north]: number[], [east, south]: number[]): object {
  return {
    kind,
    points: [
      [west, north],
      [east, north],
      [east, south],
      [west, south],
    ],
  };
}

export interface Prepared {
  id: string;
  /** Gives an order through the API. */
  give(side: 'blue' | 'red', given: object): Promise<void>;
  /** Answers the roll that the battle is waiting for, through the API. */
  answer(side: 'blue' | 'red', faces: number[]): Promise<void>;
}

/** A battle with typed dice, in its first turn with these Command Dice; or, without them, at its deployment. */
export async function prepared(
  seats: BattlePlan & { blue: Page; red: Page },
  position: Position,
  dice?: { blue: number[]; red: number[] },
): Promise<Prepared> {
  const id = await startBattle({ ...seats, dice: 'typed', scenarioText: scenarioOf(position) });
  const give: Prepared['give'] = (side, given) => order(seats[side], id, given, side);
  const answer: Prepared['answer'] = (side, faces) =>
    give(side, { answer: { replies: [{ field: 'dice', faces }] } });
  if (dice) {
    await give('blue', { armourDeploy: {} });
    await give('red', { armourDeploy: {} });
    await answer('blue', dice.blue);
    await answer('red', dice.red);
  }
  return { id, give, answer };
}

export function button(page: Page, name: string | RegExp): Locator {
  return orders(page).getByRole('button', { name, exact: true });
}

export async function press(page: Page, ...names: (string | RegExp)[]): Promise<void> {
  for (const name of names) await button(page, name).click();
}

/** Like `press`, but a button that gives an order is double-clicked. */
export async function doublePress(page: Page, ...names: (string | RegExp)[]): Promise<void> {
  for (const name of names) await doubleClick(button(page, name));
}

/** Waits for the card that asks for this roll, and types it on the keyboard. */
export async function roll(page: Page, title: string | RegExp, faces: number[]): Promise<void> {
  await expect(question(page, title)).toBeVisible();
  await typeDice(page, faces);
}

export const all = (count: number, face: number): number[] => Array<number>(count).fill(face);

const VIEW = `game { ... on ArmourView {
  units { id status disruption suppressed fired hidden stoodDown standingOrder { mode within } }
  armies { blue { morale staffOrders staffOrdersNextTurn bonusPolicy } red { morale staffOrders bonusPolicy } }
  batteries { id mission { kind } }
  ground { table { pieces { id pose { x y facing } } } killZones { id outline { x y } } impactMarkers { point { x y } } }
} }`;

/** Waits until a part of the page's view of the battle, as the server has it, matches. */
export function eventually(page: Page, { id }: Prepared, part: (view: any) => unknown) {
  return expect.poll(async () => part((await stateOf(page, id, VIEW)).game));
}

/** To the nearest inch, as a pointer is no more exact than a pixel. */
export const inInches = ({ x, y }: { x: number; y: number }): number[] => [
  Math.round(x / 100),
  Math.round(y / 100),
];

/** A unit's markers, with its place in inches as `at`. */
export const unitIn = (id: string) => (view: any) => {
  const pose = view.ground?.table.pieces.find((each: any) => each.id === id)?.pose;
  const facing = pose && (Math.round(pose.facing / 5) * 5) % 360;
  return { ...view.units.find((each: any) => each.id === id), at: pose && inInches(pose), facing };
};
