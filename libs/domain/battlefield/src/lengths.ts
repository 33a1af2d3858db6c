/** Rounds a half away from zero, so that opposite directions round alike. It never gives -0, which JSON would lose. */
export function whole(value: number): number {
  return value < 0 ? 0 - Math.round(-value) : Math.round(value) + 0;
}

/** Inches as the whole hundredths in which every length is held. */
export function inches(count: number): number {
  return whole(count * 100);
}

/** Keeps every hundredth, so that a refusal never says that 6 inches is more than 6 inches. */
export function formatInches(hundredths: number): string {
  const count = whole(hundredths) / 100;
  return `${count} ${count === 1 ? 'inch' : 'inches'}`;
}

export function clamp(value: number, least: number, most: number): number {
  return Math.max(least, Math.min(most, value));
}

/** The least whole number up to `most` that passes a test which, once passed, stays passed; else `most`. */
export function firstWhere(least: number, most: number, passes: (value: number) => boolean): number {
  let low = least;
  let high = most;
  while (low < high) {
    const middle = Math.floor((low + high) / 2);
    if (passes(middle)) high = middle;
    else low = middle + 1;
  }
  return low;
}
