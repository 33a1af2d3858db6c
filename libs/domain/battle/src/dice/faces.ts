import type { Die } from './roll';

export const FACES: Record<Die, { lowest: number; highest: number }> = {
  d6: { lowest: 1, highest: 6 },
  d10: { lowest: 0, highest: 9 },
};
