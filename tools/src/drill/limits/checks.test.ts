import { readFileSync } from 'node:fs';
import { Tally } from '../harness/tally';
import { tryLimit } from './probe';
import { mismatches } from './probes';
import { namesLimit, statedLimits } from './stated';

const page = readFileSync('docs/host/limits.md', 'utf8');

test('each limit on the page has a probe, and each probe its row', () => {
  expect(mismatches(statedLimits(page))).toEqual([]);
  expect(mismatches(statedLimits(page.replace('| Objectives', '| Goals')))).toEqual([
    'Nothing tries the limit "Goals".',
    'docs/host/limits.md has no row "Objectives".',
  ]);
});

test('numbers are read with their units', () => {
  const rows =
    '| What | Limit |\n| - | - |\n| A photo | 700 KB |\n| Rows    | 50,000 |\n| Sessions | 50 | One ends |';
  expect(statedLimits(rows).map(({ limit }) => limit)).toEqual([716_800, 50_000]);
});

test.each([
  ['The limit is 4096 entrants.', '4,096', true],
  ['The limit is 4,096.', '4,096', true],
  ['The limit is 500.', '50', false],
  ['The limit is 50,000.', '50', false],
  ['"status":400', '40', false],
])('%j names %s: %s', (refusal, words, expected) => {
  expect(namesLimit(refusal, words)).toBe(expected);
});

test.each([
  ['the stated limit', {}, undefined],
  ['a lower limit', { most: 11 }, 'Arrows: 12 gave 400'],
  ['a higher limit', { most: 13 }, 'Arrows: more than 12 gave 200'],
  ['a crash past it', { status: 500 }, 'Arrows: more than 12 gave 500'],
  ['a vague refusal', { text: 'No.' }, 'Arrows: the refusal does not say 12'],
  ['a slow refusal', { ms: 60_000 }, 'Arrows: the refusal took 60000 ms'],
])('a server with %s', async (_what, planted, fault) => {
  const { most, ...refusal } = { most: 12, status: 400, text: 'The limit is 12.', ms: 1, ...planted };
  const send = async ({ path }: any): Promise<any> =>
    Number(path) > most ? refusal : { status: 200, text: '' };
  const tally = new Tally();
  const trial = { at: (size: number) => ({ method: 'POST', path: String(size) }) };
  await tryLimit({ send }, { what: 'Arrows', words: '12', limit: 12 }, undefined, trial, tally);
  expect(tally.faults).toEqual(fault ? [expect.stringContaining(fault)] : []);
});
