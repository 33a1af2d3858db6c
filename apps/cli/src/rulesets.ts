import type { Registered } from './registered';

/** The one place where the command and the tools name the games. */
export const games: readonly Registered[] = [];
