import { crowding } from './crowding/crowding';
import { embedded } from './embedded/embedded';
import { badInputs } from './bad-inputs/bad-inputs';
import type { Drill } from './harness/running';
import { limits } from './limits/limits';
import { powerCuts } from './power-cuts/power-cuts';
import { stalledSubscribers } from './stalled-subscribers/stalled-subscribers';
import { twoProcesses } from './two-processes/two-processes';
import { webhooks } from './webhooks/webhooks';

export const DRILLS: Record<string, Drill> = {
  'two-processes': twoProcesses,
  'stalled-subscribers': stalledSubscribers,
  webhooks,
  embedded,
  'power-cuts': powerCuts,
  'bad-inputs': badInputs,
  limits,
  crowding,
};
