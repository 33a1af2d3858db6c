import type { Locator, Page } from '@playwright/test';

/** A place in inches from the north-west corner, or a piece's id. */
export type Place = [x: number, y: number] | string;

export const map = (page: Page): Locator => page.getByRole('application', { name: 'Map' });
export const piece = (page: Page, id: string): Locator => map(page).locator(`[data-piece="${id}"]`);

/** Where a place is on the screen, at the present pan and zoom. */
export async function screenPoint(page: Page, place: Place): Promise<{ x: number; y: number }> {
  await map(page).scrollIntoViewIfNeeded();
  const [origin, inches] =
    typeof place === 'string' ? [piece(page, place), [0, 0]] : [map(page).locator('[data-table]'), place];
  return origin.evaluate((group: SVGGElement, [east, south]) => {
    const { x, y } = new DOMPoint(east! * 100, south! * 100).matrixTransform(group.getScreenCTM()!);
    return { x, y };
  }, inches);
}

export async function clickMap(page: Page, place: Place): Promise<void> {
  const { x, y } = await screenPoint(page, place);
  await page.mouse.click(x, y);
}

export async function hoverMap(page: Page, place: Place): Promise<void> {
  const { x, y } = await screenPoint(page, place);
  await page.mouse.move(x, y);
}

export async function dragMap(page: Page, from: Place, to: Place): Promise<void> {
  const end = await screenPoint(page, to);
  await hoverMap(page, from);
  await page.mouse.down();
  await page.mouse.move(end.x, end.y, { steps: 4 });
  await page.mouse.up();
}

/** With a finger. The page needs `PHONE`, or `hasTouch`. */
export async function tapMap(page: Page, place: Place): Promise<void> {
  const { x, y } = await screenPoint(page, place);
  await page.touchscreen.tap(x, y);
}

/** Drags a finger for each pair of places: one swipes, and two pinch. */
export async function swipeMap(page: Page, ...fingers: [from: Place, to: Place][]): Promise<void> {
  const paths = await Promise.all(
    fingers.map((ends) => Promise.all(ends.map((place) => screenPoint(page, place)))),
  );
  const touchesAt = (share: number) =>
    paths.map(([from, to], id) => ({
      id,
      x: from!.x + (to!.x - from!.x) * share,
      y: from!.y + (to!.y - from!.y) * share,
    }));
  const devtools = await page.context().newCDPSession(page);
  await devtools.send('Input.dispatchTouchEvent', { type: 'touchStart', touchPoints: touchesAt(0) });
  for (const share of [0.25, 0.5, 0.75, 1]) {
    await devtools.send('Input.dispatchTouchEvent', { type: 'touchMove', touchPoints: touchesAt(share) });
  }
  // A finger that lifts while moving starts a fling, and Chromium spends the next tap on stopping it.
  await page.waitForTimeout(200);
  await devtools.send('Input.dispatchTouchEvent', { type: 'touchEnd', touchPoints: [] });
  await devtools.detach();
}
