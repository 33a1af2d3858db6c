import { clamp } from '@sandtable/battlefield';

/** A chance in whole per cent. Only a certainty is 0 or 100. */
export function percentOf(chance: number): number {
  return Number.isInteger(chance) ? 100 * chance : clamp(Math.round(100 * chance), 1, 99);
}
