export type Reply<Output, Progress> = { progress: Progress } | { output: Output };

/** Gives a new Web Worker its one task, and ends it with the task. `name` is what the user is told has failed. */
export function inWorker<Output, Progress>(
  { worker, name }: { worker: Worker; name: string },
  task: unknown,
  signal: AbortSignal,
  onProgress?: (progress: Progress) => void,
): Promise<Output> {
  return new Promise<Output>((resolve, reject) => {
    signal.throwIfAborted();
    signal.addEventListener('abort', () => reject(signal.reason));
    worker.onerror = ({ message }) =>
      reject(
        new Error(
          message ? `${name} failed. ${message}` : `${name} could not be loaded. Check your connection.`,
        ),
      );
    worker.onmessage = ({ data }: MessageEvent<Reply<Output, Progress>>) =>
      'output' in data ? resolve(data.output) : onProgress?.(data.progress);
    worker.postMessage(task);
  }).finally(() => worker.terminate());
}
