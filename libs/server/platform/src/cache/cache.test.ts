import { Cache } from './cache';

const megabytes = (count: number) => ['x'.repeat(count * 2 ** 19)];

test('a cache forgets by bytes, and not by how many values it has', () => {
  const cache = new Cache<string[]>('figures');
  for (let key = 0; key < 5000; key++) cache.set(`small ${key}`, ['x']);
  expect(cache.size).toBe(5000);
  for (const key of ['a', 'b', 'c']) cache.set(key, megabytes(7));
  expect(['small 4999', 'a', 'b', 'c'].map((key) => key && !!cache.get(key))).toEqual([
    false,
    false,
    true,
    true,
  ]);
  cache.set('huge', megabytes(17));
  expect([cache.size, !!cache.get('huge')]).toEqual([1, true]);
});

test('those who ask together share one load, and a failed one is tried again', async () => {
  const cache = new Cache<string>('figures');
  const load = jest.fn().mockRejectedValueOnce(new Error('Sample fault')).mockResolvedValue('found');
  await expect(cache.fetch('key', load)).rejects.toThrow('Sample fault');
  expect(await Promise.all([cache.fetch('key', load), cache.fetch('key', load)])).toEqual(['found', 'found']);
  expect(await cache.fetch('key', load)).toBe('found');
  expect(load).toHaveBeenCalledTimes(2);
});
