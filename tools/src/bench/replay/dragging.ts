import type { Page } from '@playwright/test';

/** Milliseconds for the slider's whole length. */
const SWEEP = 3000;

/** A slider that only shows its number, for the most frames that this browser can give. */
export const BARE_SLIDER = `<p data-seq="1"></p><input type="range" aria-label="Moment" max="10000"
  oninput="const shown = this.previousSibling; shown.textContent = shown.dataset.seq = this.value">`;

/** Drags the slider from end to end. Gives the frames a second that showed a new moment. The page needs `watcher.js`. */
export function framesWhileDragging(page: Page): Promise<number> {
  return page.evaluate<number>(`watcher.drag(${SWEEP})`);
}
