import type { Page } from '@playwright/test';
import { setTimeout as pause } from 'node:timers/promises';

/** Milliseconds for the slider's whole length. */
const SWEEP = 3000;
/** Milliseconds between the mouse's reports, so that every frame has a new one. */
const POLL = 4;

/** A slider that only shows its number, for the most frames that this browser can give. */
export const BARE_SLIDER = `<p data-seq="1"></p><input type="range" aria-label="Moment" max="10000" style="width: 500px"
  oninput="const shown = this.previousSibling; shown.textContent = shown.dataset.seq = this.value">`;

/** Drags the slider from end to end with the mouse. Gives the frames a second that showed a new moment. The page needs `watcher.js`. */
export async function framesWhileDragging(page: Page): Promise<number> {
  const box = await page.getByRole('slider', { name: 'Moment' }).boundingBox();
  if (!box) throw new Error('The slider is not on show.');
  const [left, width, y] = [box.x + 8, box.width - 16, box.y + box.height / 2];
  await page.mouse.move(left, y);
  await page.mouse.down();
  await pause(300);

  await page.evaluate('watcher.watchFrames()');
  // A hand does not wait for the page, as `page.mouse` would.
  const devtools = await page.context().newCDPSession(page);
  const moves: Promise<unknown>[] = [];
  for (let start = performance.now(), share = 0; share < 1; share = (performance.now() - start) / SWEEP) {
    const move = { type: 'mouseMoved', x: left + share * width, y, button: 'left', buttons: 1 } as const;
    moves.push(devtools.send('Input.dispatchMouseEvent', move));
    await pause(POLL);
  }
  await Promise.all(moves);
  const frames = await page.evaluate<number[]>('watcher.frames');
  await page.mouse.up();
  await devtools.detach();
  if (frames.length === 0) throw new Error('Dragging the slider showed no other moment.');
  return (1000 * frames.length) / Math.max(SWEEP, (frames.at(-1) as number) - (frames[0] as number));
}
