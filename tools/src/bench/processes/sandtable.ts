import { startServer } from '@sandtable/api';
import { dirname, join } from 'node:path';
import { RATES } from '../../../../apps/api/src/common/limits';
import { offer } from '../child';

// Requests are still counted, but never refused.
const rates = Object.fromEntries(Object.keys(RATES).map((name) => [name, { points: 1e9, duration: 10 }]));
const databaseUrl = process.env['DATABASE_URL'] || undefined;
// The bundle's folder is gone at exit.
const dataDir = join(dirname(process.argv[1] as string), `data-${process.pid}`);
const server = await startServer({ host: '127.0.0.1', port: 0, dataDir, databaseUrl, rates });

const methods = {
  url: (): string => new URL(server.url).origin,
  cpuMilliseconds(): number {
    const { user, system } = process.cpuUsage();
    return (user + system) / 1000;
  },
  memory(): NodeJS.MemoryUsage {
    global.gc?.();
    return process.memoryUsage();
  },
};
offer(methods);

export type Sandtable = typeof methods;
