import { ACCOUNT_LIMITS } from '@sandtable/server-identity';
import { OWASP_COST, Passwords } from '@sandtable/server-identity/testing';
import { QUICK_HASH } from '@sandtable/test-kit/server';
import { scryptSync } from 'node:crypto';

test("a stored hash is scrypt's at the usual cost, and is checked by its own parameters", async () => {
  const stored = await new Passwords(OWASP_COST).hash('caf\u00e9 au lait');
  const [, , parameters, salt, key] = stored.split('$');
  expect(parameters).toBe('ln=15,r=8,p=3');
  const options = { N: 32_768, r: 8, p: 3, maxmem: 2 ** 26 };
  expect(scryptSync('caf\u00e9 au lait', Buffer.from(salt!, 'base64'), 32, options).toString('base64')).toBe(
    key,
  );

  const later = new Passwords(QUICK_HASH);
  expect([await later.matches('cafe\u0301 au lait', stored), later.isOutdated(stored)]).toEqual([true, true]);
});

test('each hash has its own salt, and nothing opens an account that has no hash', async () => {
  const passwords = new Passwords(QUICK_HASH);
  const [one, other] = [await passwords.hash('same'), await passwords.hash('same')];
  expect(one).not.toBe(other);
  const attempts = [
    passwords.matches('Same', one),
    passwords.matches('', ''),
    passwords.matches('', undefined),
  ];
  expect(await Promise.all(attempts)).toEqual([false, false, false]);
});

test('a flood waits in a bounded queue, in which a name that does not exist takes its turn too', async () => {
  const passwords = new Passwords(QUICK_HASH);
  const flood = Array.from({ length: ACCOUNT_LIMITS.waitingHashes + 5 }, () =>
    passwords.matches('guess', undefined),
  );
  const refused = (await Promise.allSettled(flood)).filter(({ status }) => status === 'rejected');
  expect(refused).toMatchObject(Array(3).fill({ reason: { status: 429, code: 'busy' } }));
  expect(await passwords.matches('after', await passwords.hash('after'))).toBe(true);
});
