import type { Steps } from '@sandtable/battle';

/** How long the page may be kept waiting, in milliseconds. */
const SLICE = 25;

/** Unlike a timer, a message is not slowed down in a tab that is out of sight. */
function giveWay(): Promise<unknown> {
  const { port1, port2 } = new MessageChannel();
  return new Promise((resolve) => {
    port1.onmessage = resolve;
    port2.postMessage(null);
  }).finally(() => port1.close());
}

/** Runs long work without freezing the page. Work that yields numbers is reporting the share that it has done. */
export async function inSlices<Value>(
  work: Steps<Value>,
  signal: AbortSignal,
  onProgress?: (share: number) => void,
): Promise<Value> {
  for (let until = performance.now() + SLICE; ;) {
    const step = work.next();
    if (step.done) return step.value;
    if (performance.now() < until) continue;
    if (typeof step.value === 'number') onProgress?.(step.value);
    await giveWay();
    signal.throwIfAborted();
    until = performance.now() + SLICE;
  }
}
