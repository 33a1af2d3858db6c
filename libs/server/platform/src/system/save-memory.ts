import { setFlagsFromString } from 'node:v8';

const FLAGS = [
  // Optimising one of Postgres's large functions takes up to 25 MB, which malloc then keeps. So V8 optimises
  // only those that are really hot, one at a time, and does not enlarge them.
  '--wasm-tiering-budget=500000000',
  '--wasm-num-compilation-tasks=1',
  '--no-wasm-loop-unrolling',
];

/** For the whole process. Call it before the embedded database is opened. */
export function saveMemory(): void {
  for (const flag of FLAGS) setFlagsFromString(flag);
}
