import { duel } from '../testing/duel';
import { concede, Duelling } from '../testing/duelling';
import { checksOf, findingsOf } from './findings';
import { verify, type Verified } from './verify';

const logOf = (changes = {}) => new Duelling(changes).by('red', concede).entries;

test.each([
  ['a battle on a map', {}, 1, 'verified', 'Who played it'],
  ['typed dice', { dice: 'typed' }, 1, 'partlyVerified', 'typed in'],
  ['a real table', { table: 'real' }, 1, 'partlyVerified', 'measured'],
  ['older rules', {}, 2, 'unverified', 'The orders and the result'],
])('%s is called no more than was checked', (_what, changes, version, level, first) => {
  const findings = findingsOf(checksOf(verify([{ ...duel, version }], logOf(changes)) as Verified));
  expect([findings.level, findings.unchecked[0]]).toEqual([level, expect.stringContaining(first)]);
  expect(findings.checked.join().includes('result')).toBe(level !== 'unverified');
});

test('an unknown version of the rules is refused', () => {
  expect(verify([duel], logOf({ rules: { version: 99 } }))).toMatchObject({
    ok: false,
    kind: 'newer',
    message: expect.stringContaining('version 99'),
  });
});
