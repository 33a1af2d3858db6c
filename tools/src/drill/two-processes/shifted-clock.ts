import { Client, until, type NodeOptions, type Sandbox, type ServerProcess } from '@sandtable/test-kit';
import { renameSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';

/** Lets servers begin in the past, so that a wait of two days ends within the drill. */
export class ShiftedClock {
  readonly forServer: NodeOptions;
  private readonly file: string;

  constructor(sandbox: Sandbox, lagMs: number) {
    this.file = join(sandbox.folder(), 'lag');
    writeFileSync(this.file, String(lagMs));
    const preload = pathToFileURL(join(sandbox.bundle, 'shifted-clock.mjs')).href;
    this.forServer = { nodeArgs: ['--import', preload], env: { CLOCK_LAG_FILE: this.file } };
  }

  /** The lag may only shrink, and 0 is final. */
  async catchUp(lagMs: number, servers: ServerProcess[]): Promise<void> {
    writeFileSync(`${this.file}.next`, String(lagMs));
    renameSync(`${this.file}.next`, this.file);
    for (const server of servers) {
      await until(async () => {
        const earliest = Date.now() - lagMs;
        return (await new Client(server).get<{ now: number }>('/server')).body.now >= earliest;
      }, 'a clock to catch up');
    }
  }
}
