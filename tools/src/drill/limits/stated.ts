export const KB = 1024;
export const MB = 1024 * KB;

const UNITS: Record<string, number> = { '': 1, ' KB': KB, ' MB': MB };

export interface Stated {
  what: string;
  /** As the page has it, such as `32 MB`. */
  words: string;
  limit: number;
}

/** The rows of docs/host/limits.md that have two columns. */
export function statedLimits(page: string): Stated[] {
  return [...page.matchAll(/^\| ([^|]+?) +\| (([\d,]+)( KB| MB|)) +\|$/gm)].map(
    ([, what = '', words = '', digits = '', unit = '']) => ({
      ...{ what, words },
      limit: Number(digits.replaceAll(',', '')) * (UNITS[unit] as number),
    }),
  );
}

/** Whether a refusal gives this limit, with or without thousands marks. */
export function namesLimit(refusal: string, words: string): boolean {
  return new RegExp(`(?<![\\w.-])${words.replaceAll(',', ',?')}(?![\\w-]|,\\d)`).test(refusal);
}
