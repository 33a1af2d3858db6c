import { inWorker } from '../in-worker';
import type { Task, Tasks } from './worker-tasks';

/** Runs the coach off the page's thread. Its code is fetched only now. */
export function askCoach<Name extends keyof Tasks>(
  task: Task & { name: Name },
  signal: AbortSignal,
  onProgress?: (share: number) => void,
): Promise<Tasks[Name]['output']> {
  const worker = new Worker(new URL('./coach.worker.ts', import.meta.url));
  return inWorker({ worker, name: 'The coach' }, task, signal, onProgress);
}
