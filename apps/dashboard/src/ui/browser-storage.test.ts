import { readStored, writeStored } from './browser-storage';

function storageIs(get: () => object): void {
  Object.defineProperty(globalThis, 'localStorage', { get, configurable: true });
}

test('a value is kept as JSON or as plain text, and one that is damaged reads as none', () => {
  const items = new Map([['damaged', '{']]);
  storageIs(() => ({
    getItem: (key: string) => items.get(key) ?? null,
    setItem: (key: string, text: string) => items.set(key, text),
  }));
  writeStored('localStorage', 'dice', [3, 5]);
  writeStored('localStorage', 'key', 'abc', String);
  expect([items.get('dice'), items.get('key')]).toEqual(['[3,5]', 'abc']);
  expect([readStored('localStorage', 'dice'), readStored('localStorage', 'key', String)]).toEqual([
    [3, 5],
    'abc',
  ]);
  expect([readStored('localStorage', 'damaged'), readStored('localStorage', 'absent', String)]).toEqual([
    null,
    null,
  ]);
});

test('where storage is refused, nothing is kept and nothing throws', () => {
  storageIs(() => {
    throw new Error('Access is denied.');
  });
  writeStored('localStorage', 'dice', [3, 5]);
  expect(readStored('localStorage', 'dice')).toBeNull();
});
