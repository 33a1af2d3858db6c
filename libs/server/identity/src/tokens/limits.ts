export const TOKEN_LIMITS = {
  /** Of a person or a club, expired ones included. Seats' tokens do not count. */
  tokens: 20,
  longestYears: 10,
  /** An expired token stays in its list for this long, to explain why its program has stopped. */
  keptDays: 30,
} as const;
