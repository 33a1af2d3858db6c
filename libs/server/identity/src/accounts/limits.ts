import { DAY_MS, MINUTE_MS } from '@sandtable/battle';

/** docs/host/limits.md, docs/organise/accounts.md and docs/play/account.md state these. */
export const ACCOUNT_LIMITS = {
  passwordCharacters: { least: 10, most: 200 },
  waitingHashes: 200,
  linkMs: {
    administrator: DAY_MS,
    reset: DAY_MS,
    signUp: 14 * DAY_MS,
    invitation: 14 * DAY_MS,
    claim: 30 * DAY_MS,
  },
  mailedLinkMs: { confirmation: DAY_MS, reset: 60 * MINUTE_MS },
  recoveryCodes: 8,
  letters: {
    forAccount: { most: 5, ms: DAY_MS },
    fromAddress: { most: 60, ms: 60 * MINUTE_MS },
    toMailbox: { confirmation: { most: 5, ms: DAY_MS }, reset: { most: 3, ms: 60 * MINUTE_MS } },
  },
  wrongPasswords: {
    forNameAtAddress: { most: 10, ms: 15 * MINUTE_MS },
    atAddress: { most: 300, ms: 5 * MINUTE_MS },
    forName: { most: 100, ms: 60 * MINUTE_MS },
  },
} as const;
