const MB = 1024 * 1024;

/** docs/host/limits.md states each of these. Answers are counted as stored, which is compressed. */
export const KEY_LIMITS = {
  characters: 200,
  /** With no identity, the key is all that keeps its answer from others at the same address. */
  leastAnonymousCharacters: 22,
  hours: 24,
  keysPerCaller: 10_000,
  answerBytes: MB,
  answerBytesPerCaller: 4 * MB,
  answerBytesPerServer: 200 * MB,
} as const;
