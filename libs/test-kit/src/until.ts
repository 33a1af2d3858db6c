import { setTimeout as sleep } from 'node:timers/promises';

export async function until<Value>(probe: () => Value | Promise<Value>): Promise<NonNullable<Value>> {
  for (const deadline = Date.now() + 60_000; Date.now() < deadline; await sleep(15)) {
    const value = await probe();
    if (value) return value;
  }
  throw new Error(`It never came true: ${probe}`);
}
