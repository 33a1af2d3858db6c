import { setTimeout as sleep } from 'node:timers/promises';
import type { Child } from '../child';
import { median } from '../comparison';
import type { Sandtable } from '../processes/sandtable';

const RESTS = 5;
/** The server's pollers come round once in this time. */
const REST_MS = 1000;

export type CpuMeter = (work: () => Promise<unknown>) => Promise<number>;

/** Measures a server's CPU time for some work, less what it would have spent at rest meanwhile. */
export async function cpuMeterOf(server: Child<Sandtable>): Promise<CpuMeter> {
  async function measure(work: () => Promise<unknown>): Promise<{ cpu: number; elapsed: number }> {
    const [before, start] = [await server.call('cpuMilliseconds'), performance.now()];
    await work();
    return { cpu: (await server.call('cpuMilliseconds')) - before, elapsed: performance.now() - start };
  }
  const shares = [];
  while (shares.length < RESTS) {
    const { cpu, elapsed } = await measure(() => sleep(REST_MS));
    shares.push(cpu / elapsed);
  }
  const atRest = median(shares);
  console.error(`At rest the server spends ${Math.round(1000 * atRest)} ms of CPU a second.`);
  return async (work) => {
    const { cpu, elapsed } = await measure(work);
    return cpu - atRest * elapsed;
  };
}
