const MINUTE = 60_000;
const DAY = 24 * 60 * MINUTE;

/** docs/host/limits.md, docs/organise/accounts.md and docs/play/account.md state these. */
export const ACCOUNT_LIMITS = {
  passwordCharacters: { least: 10, most: 200 },
  waitingHashes: 200,
  linkMs: { administrator: DAY, reset: DAY, signUp: 14 * DAY, invitation: 14 * DAY, claim: 30 * DAY },
  mailedLinkMs: { confirmation: DAY, reset: 60 * MINUTE },
  recoveryCodes: 8,
  letters: {
    forAccount: { most: 5, ms: DAY },
    fromAddress: { most: 60, ms: 60 * MINUTE },
    toMailbox: { confirmation: { most: 5, ms: DAY }, reset: { most: 3, ms: 60 * MINUTE } },
  },
  wrongPasswords: {
    forNameAtAddress: { most: 10, ms: 15 * MINUTE },
    atAddress: { most: 300, ms: 5 * MINUTE },
    forName: { most: 100, ms: 60 * MINUTE },
  },
} as const;
