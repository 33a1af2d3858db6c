import { portableHashing } from '@sandtable/battle';
import { nativeHashing } from './native-hashing';

const TEXTS = [
  '',
  'salt:1',
  'Köln, 戦車, 🎲',
  'half a pair: \ud83c',
  'k'.repeat(64),
  'longer than a block '.repeat(99),
  'longer than the buffer that is kept: 戦'.repeat(420),
];

test.each(TEXTS)('the server hashes text %# as a browser does', (text) => {
  expect(nativeHashing.digest(text)).toBe(portableHashing.digest(text));
  for (const key of TEXTS)
    expect(nativeHashing.keyedDigest(key, text)).toBe(portableHashing.keyedDigest(key, text));
});
