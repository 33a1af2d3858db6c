// Loaded before a server, with --import. `Date.now` lags by the milliseconds in a file, until that holds 0.
import { readFileSync } from 'node:fs';

const trueNow = Date.now;

function readLag(): void {
  const lag = Number(readFileSync(process.env['CLOCK_LAG_FILE'] as string, 'utf8'));
  Date.now = lag > 0 ? () => trueNow() - lag : trueNow;
  if (lag > 0) setTimeout(readLag, 20).unref();
}

readLag();
