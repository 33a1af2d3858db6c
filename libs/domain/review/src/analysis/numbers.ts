/** Sums of thirds and sixths gather noise in their last digits, which nobody should be shown. */
export function rounded(value: number, places = 3): number {
  return Number(value.toFixed(places)) + 0;
}
