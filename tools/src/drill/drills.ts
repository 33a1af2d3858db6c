import type { Drill } from './harness/running';
import { twoProcesses } from './two-processes/two-processes';

export const DRILLS: Record<string, Drill> = {
  'two-processes': twoProcesses,
};
