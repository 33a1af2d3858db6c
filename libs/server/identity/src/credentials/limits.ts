/** How long a browser stays signed in without a visit, and how many browsers an account may have. */
export const SESSION_LIMITS = { ms: 30 * 24 * 3_600_000, browsers: 50 } as const;
