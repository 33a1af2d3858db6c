import { startServer } from '@sandtable/api';
import { UNLIMITED_QUOTAS, UNLIMITED_RATES } from '@sandtable/test-kit/server';
import { dirname, join } from 'node:path';
import { offer } from '../child';

const databaseUrl = process.env['DATABASE_URL'] || undefined;
const prepared = process.env['BENCH_DATA_DIR'];
// The bundle's folder is gone at exit.
const dataDir = prepared ?? join(dirname(process.argv[1] as string), `data-${process.pid}`);
const server = await startServer({
  host: '127.0.0.1',
  port: 0,
  dataDir,
  databaseUrl,
  dashboardDir: process.env['BENCH_DASHBOARD_DIR'],
  ...(prepared && { backupSeconds: 0 }),
  rates: UNLIMITED_RATES,
  ...UNLIMITED_QUOTAS,
});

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
