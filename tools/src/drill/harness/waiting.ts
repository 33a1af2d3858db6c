import { setTimeout as sleep } from 'node:timers/promises';

/** Asks again and again until the answer is truthy, and gives it. `what` completes "waiting for". */
export async function until<Found>(
  what: string,
  find: () => Found | Promise<Found>,
  seconds = 60,
): Promise<Exclude<NonNullable<Found>, false>> {
  const deadline = Date.now() + seconds * 1000;
  for (;;) {
    const found = await find();
    if (found) return found as Exclude<NonNullable<Found>, false>;
    if (Date.now() > deadline) throw new Error(`Gave up waiting for ${what} after ${seconds} s.`);
    await sleep(50);
  }
}
