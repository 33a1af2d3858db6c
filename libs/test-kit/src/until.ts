import { setTimeout as sleep } from 'node:timers/promises';

/** Asks until the answer is truthy, and gives it. `what` completes "waiting for". */
export async function until<Found>(
  find: () => Found | Promise<Found>,
  what = String(find),
  seconds = 60,
): Promise<Exclude<NonNullable<Found>, false>> {
  const deadline = Date.now() + seconds * 1000;
  // Most waits are brief, and a long one should leave the processor to what it waits for.
  for (let pauseMs = 5; ; pauseMs = Math.min(pauseMs + 5, 50)) {
    const found = await find();
    if (found) return found as Exclude<NonNullable<Found>, false>;
    if (Date.now() > deadline) throw new Error(`Gave up waiting for ${what} after ${seconds} s.`);
    await sleep(pauseMs);
  }
}
