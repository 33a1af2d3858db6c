import { stripVTControlCharacters } from 'node:util';

/** The closing lines of jest, Playwright, the drills and Node's test runner. */
const SUMMARIES = /^(Tests: .*| *\d+ (passed|failed|flaky|skipped)\b.*|[ℹ#] (pass|fail|skipped) \d+)$/gm;

/** Adds up what the test runners printed. Nx prints it again for a cached run. */
export function countsIn(output) {
  const summaries = stripVTControlCharacters(output).replaceAll('\r', '').match(SUMMARIES)?.join('\n') ?? '';
  const count = (words) =>
    [...summaries.matchAll(new RegExp(`(\\d+) (?:${words})|[ℹ#] (?:${words}) (\\d+)`, 'g'))].reduce(
      (sum, [, before, after]) => sum + Number(before ?? after),
      0,
    );
  return { passed: count('pass|flaky'), failed: count('fail'), skipped: count('skipped|todo') };
}
