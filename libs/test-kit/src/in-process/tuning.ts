// Options for the servers of tests, drills and benchmarks. The last two run without jest.
import type { PasswordCost } from '@sandtable/server-identity/testing';
import { RATES, type Rates } from '@sandtable/server-platform/testing';

export const QUICK_HASH: PasswordCost = { ln: 4, r: 8, p: 1 };

/** Everything is still counted, but never refused. */
export const UNLIMITED_RATES = Object.fromEntries(
  Object.keys(RATES).map((name) => [name, { points: 1e9, duration: 10 }]),
) as Rates;

/** Everything is still measured, but never refused. */
export const UNLIMITED_QUOTAS = {
  guestQuotaMb: 1e8,
  accountQuotaMb: 1e8,
  clubQuotaMb: 1e8,
  addressQuotaMb: 1e8,
  serverQuotaMb: 1e8,
};
