import { withKey } from './idempotency';

/** Sends each of some changes, of which those that end in `?` get no answer, and numbers the keys that they had. */
async function keysOf(operation: string, changes: string[]): Promise<number[]> {
  const keys: string[] = [];
  for (const change of changes) {
    const send = async (headers: Record<string, string>) => {
      keys.push(headers['idempotency-key']!);
      if (change.endsWith('?')) throw new Error('lost');
    };
    await withKey(operation, change.replace('?', ''), send, () => true).catch(() => undefined);
  }
  return keys.map((key) => keys.indexOf(key));
}

test.each([
  ['a retry has the same key, until it is answered', ['a?', 'a?', 'a', 'a'], [0, 0, 0, 3]],
  ['two lost changes each keep theirs', ['a?', 'b?', 'a', 'b'], [0, 1, 0, 1]],
  ['a change that was overtaken is meant anew', ['pause?', 'resume', 'pause'], [0, 1, 2]],
])('%s', async (name, changes, keys) => {
  expect(await keysOf(name, changes)).toEqual(keys);
});
