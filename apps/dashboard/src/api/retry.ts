import { asRequestError } from './client';

/** Waits longer after each failure, but never once the browser is back on the network. */
export function backOff(failures: number): Promise<void> {
  return new Promise((resolve) => {
    const timer = setTimeout(wake, Math.min(400 * 2 ** failures, 4000));
    function wake(): void {
      clearTimeout(timer);
      removeEventListener('online', wake);
      resolve();
    }
    addEventListener('online', wake);
  });
}

/** Repeats a request for as long as the server cannot be reached. It must be safe to send twice. */
export async function persistently<Value>(
  request: () => Promise<Value>,
  onOffline: () => void,
  signal?: AbortSignal,
): Promise<Value> {
  for (let failures = 0; ; failures += 1) {
    try {
      return await request();
    } catch (error) {
      if (!asRequestError(error).offline) throw error;
      onOffline();
      await backOff(failures);
      signal?.throwIfAborted();
    }
  }
}
