import { embedded } from './embedded/embedded';
import type { Drill } from './harness/running';
import { stalledSubscribers } from './stalled-subscribers/stalled-subscribers';
import { twoProcesses } from './two-processes/two-processes';
import { webhooks } from './webhooks/webhooks';

export const DRILLS: Record<string, Drill> = {
  'two-processes': twoProcesses,
  'stalled-subscribers': stalledSubscribers,
  webhooks,
  embedded,
};
