import assert from 'node:assert/strict';
import { test } from 'node:test';
import { countsIn } from './test-counts.mjs';

test("every runner's counts are added up, and suites and titles are not", () => {
  const output = [
    'Test Suites: 1 failed, 2 passed, 3 total',
    '\u001b[1mTests:       \u001b[22m2 failed, 1 skipped, 100 passed, 103 total',
    '  ✓  7 map.spec.ts › 3 passed the bridge (2s)',
    '  1 flaky',
    '  20 passed (4.2m)',
    '7 passed, 1 failed',
    'ℹ pass 4',
    '# fail 1',
    'ℹ skipped 2',
  ].join('\n');
  assert.deepEqual(countsIn(output), { passed: 132, failed: 4, skipped: 3 });
});
