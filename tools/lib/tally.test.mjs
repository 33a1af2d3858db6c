import assert from 'node:assert/strict';
import { test } from 'node:test';
import { jestTally, playwrightTally, settled, tapTally, total } from './tally.mjs';

test('a skip is counted, and in CI it is a failure', () => {
  const tallies = [settled({ passed: 3, skipped: ['a'] }, 0), settled({ passed: 1 }, 0)];
  assert.deepEqual(total(tallies, false), { failed: 0, line: '4 passed, 0 failed, 1 skipped' });
  assert.deepEqual(total(tallies, true), { failed: 1, line: '4 passed, 1 failed, 0 skipped' });
});

test('a runner that crashes, writes no report or finds no test has failed', () => {
  for (const tally of [settled({ passed: 9 }, 1), settled(undefined, 0), settled({ passed: 0 }, 0)]) {
    assert.equal(tally.failed, 1);
  }
});

test("each runner's report gives its failures and names its skips", () => {
  const expected = { passed: 2, failed: 2, skipped: ['b'] };
  const assertionResults = [{ status: 'passed' }, { status: 'pending', fullName: 'b' }];
  const counts = { numPassedTests: 2, numFailedTests: 1, numRuntimeErrorTestSuites: 1 };
  assert.deepEqual(jestTally({ ...counts, testResults: [{ assertionResults }] }), expected);

  const suites = [
    { suites: [{ specs: [{ title: 'b', tests: [{ status: 'skipped' }, { status: 'expected' }] }] }] },
  ];
  suites.push({ specs: [{ title: 'c', tests: [{ status: 'flaky' }] }] });
  const stats = { expected: 1, unexpected: 2, flaky: 1 };
  assert.deepEqual(settled(playwrightTally({ suites, stats }), 1), { ...expected, retried: ['c'] });

  const tap = 'ok 1 - a\nok 2 - b # SKIP no git\n# pass 2\n# fail 1\n# cancelled 1\n';
  assert.deepEqual(tapTally(tap), { ...expected, skipped: ['b (no git)'] });
});
