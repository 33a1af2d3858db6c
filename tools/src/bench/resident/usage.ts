import type { Child } from '@sandtable/test-kit';
import { readFileSync, writeFileSync } from 'node:fs';

const TICK_MS = 10;

/** The most that has been resident since the last call, by the kernel's own mark. Threads are part of the process. */
export function takePeakMegabytes({ pid }: Child): number {
  const [, kilobytes] = /VmHWM:\s+(\d+)/.exec(readFileSync(`/proc/${pid}/status`, 'utf8')) ?? [];
  writeFileSync(`/proc/${pid}/clear_refs`, '5');
  return Number(kilobytes) / 1024;
}

export function cpuMillisecondsOf({ pid }: Child): number {
  const [user, system] = readFileSync(`/proc/${pid}/stat`, 'utf8').split(' ').slice(13, 15);
  return (Number(user) + Number(system)) * TICK_MS;
}
