import assert from 'node:assert/strict';
import { test } from 'node:test';
import { batchesOf } from './jest-batches.mjs';

test('no test file is left out of the batches, and one that replaces a module runs alone', () => {
  const batches = batchesOf(['a', 'b', 'mocking', 'c'], (file) => file === 'mocking');
  assert.deepEqual(batches, [['a', 'c'], ['b'], ['mocking']]);
});
