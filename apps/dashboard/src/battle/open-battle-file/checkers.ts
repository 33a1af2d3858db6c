/** Two can share a large file, but each keeps a second core busy compiling the rules. On two cores one is faster. */
export function checkersAtOnce(): number {
  return navigator.hardwareConcurrency >= 4 ? 2 : 1;
}

const waiting = new Set<Worker>();

function newChecker(): Worker {
  return new Worker(new URL('./check-file.worker.ts', import.meta.url));
}

/** Has them load the rules while somebody is still looking for their file. */
export function readyCheckers(): void {
  while (waiting.size < checkersAtOnce()) {
    const worker = newChecker();
    worker.onerror = () => waiting.delete(worker);
    waiting.add(worker);
  }
}

export function takeChecker(): Worker {
  const [worker = newChecker()] = waiting;
  waiting.delete(worker);
  return worker;
}

export function dismissCheckers(): void {
  for (const worker of waiting) worker.terminate();
  waiting.clear();
}
