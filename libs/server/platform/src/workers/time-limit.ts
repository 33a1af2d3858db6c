import { createContext, Script } from 'node:vm';

const context = createContext({ work: undefined });
const CALL = new Script('work()');

export interface Timed<Value> {
  value: Value;
  ms: number;
}

export function timed<Value>(work: () => Value): Timed<Value> {
  const began = performance.now();
  const value = work();
  return { value, ms: performance.now() - began };
}

/**
 * Undefined if the work had to be stopped. It is stopped wherever it is, and no `finally` runs, so it must
 * change nothing but memos, each in one step. Nor may it call a part of Node that loads when it is first
 * used, such as `isDeepStrictEqual`, which would stay half loaded for good. The watchdog costs about a tenth of a millisecond.
 */
export function withinTime<Value>(limitMs: number, work: () => Value): Timed<Value> | undefined {
  context.work = () => timed(work);
  try {
    return CALL.runInContext(context, { timeout: limitMs, displayErrors: false }) as Timed<Value>;
  } catch (error) {
    if ((error as NodeJS.ErrnoException).code === 'ERR_SCRIPT_EXECUTION_TIMEOUT') return undefined;
    throw error;
  } finally {
    context.work = undefined;
  }
}
