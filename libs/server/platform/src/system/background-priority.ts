import { getPriority } from 'node:os';

/** For a thread that orders must not wait for. Only on Linux does a thread have a priority of its own. */
export function backgroundPriority(): number | undefined {
  return process.platform === 'linux' ? Math.min(19, getPriority() + 5) : undefined;
}
