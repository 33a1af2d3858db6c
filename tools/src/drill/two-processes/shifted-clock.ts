import { renameSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import type { Ground, NodeOptions } from '../harness/ground';
import type { Server } from '../harness/server';
import { until } from '../harness/waiting';

/** Lets servers begin in the past, so that a wait of two days ends within the drill. */
export class ShiftedClock {
  readonly forServer: NodeOptions;
  private readonly file: string;

  constructor(ground: Ground, lagMs: number) {
    this.file = join(ground.folder(), 'lag');
    writeFileSync(this.file, String(lagMs));
    const preload = pathToFileURL(join(ground.equipment.bundle, 'shifted-clock.mjs')).href;
    this.forServer = { nodeArgs: ['--import', preload], env: { CLOCK_LAG_FILE: this.file } };
  }

  /** The lag may only shrink, and 0 is final. */
  async catchUp(lagMs: number, servers: Server[]): Promise<void> {
    writeFileSync(`${this.file}.next`, String(lagMs));
    renameSync(`${this.file}.next`, this.file);
    for (const { url } of servers) {
      await until('a clock to catch up', async () => {
        const earliest = Date.now() - lagMs;
        return ((await (await fetch(`${url}/api/v1/server`)).json()) as { now: number }).now >= earliest;
      });
    }
  }
}
