import { LARGEST_BATTLE_FILE } from '@sandtable/battle';

/** docs/host/limits.md states each of these. */
export const LIMITS = {
  requestBytes: 1024 * 1024,
  battleFileBytes: LARGEST_BATTLE_FILE,
  pageSize: 500,
  queryDepth: 15,
  queryAliases: 300,
  queryComments: 5000,
  queryTokens: 10_000,
  queryDirectives: 50,
  queryBrackets: 100,
  queryCost: 50,
  queryFields: 20_000,
  queryPairs: 20_000,
  answerValues: 2_000_000,
  answerBytes: 64 * 1024 * 1024,
  heldBytes: 256 * 1024 * 1024,
  heldUploadBytes: 256 * 1024 * 1024,
  subscriptionsPerSocket: 50,
  savedScenarios: 200,
  drafts: 100,
  draftBytes: 10 * 1024 * 1024,
  chatCharacters: 2000,
} as const;

/** In MB: what each may store, and the free disk that is kept in reserve. */
export const QUOTAS = { guest: 50, account: 500, club: 2000, address: 200, server: 10_000, reserve: 500 };

export type QuotaBytes = typeof QUOTAS;

/** How many of each a guest, a seat's token or an anonymous address may make in so many seconds. */
export const RATES = {
  requests: { points: 2000, duration: 10 },
  guests: { points: 300, duration: 60 },
  battles: { points: 60, duration: 60 },
  challenges: { points: 30, duration: 60 },
  imports: { points: 20, duration: 60 },
  reports: { points: 120, duration: 60 },
  coachings: { points: 20, duration: 60 },
  hints: { points: 30, duration: 60 },
  signUps: { points: 200, duration: 600 },
  exports: { points: 10, duration: 60 },
  messages: { points: 60, duration: 60 },
  webhooks: { points: 30, duration: 60 },
};

export type Rates = typeof RATES;
