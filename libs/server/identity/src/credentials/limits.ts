import { DAY_MS } from '@sandtable/battle';

/** How long a browser stays signed in without a visit, and how many browsers an account may have. */
export const SESSION_LIMITS = { ms: 30 * DAY_MS, browsers: 50 } as const;
