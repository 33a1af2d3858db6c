// An operation's tier goes by the verb of its name. One that nobody has thought about is held to the strictest.
import type { QuotaTier } from './refusals';

/** They make room, or keep an account safe, and store next to nothing. */
const UNLIMITED =
  /^((delete|remove|revoke|erase|discard|cancel|release|leave|end|rename|recover)([A-Z].*)?|markNotificationsRead|requestPasswordReset|confirmEmail|signIn|signOut|(change|reset)Password|(decline|withdraw)Challenge)$/;
const JOINING = /^(createGuest|startSession|signUp|useLink)$/;
/** Seats, results, and who may see or do what. */
const PLAYING =
  /^((claim|take|keep|offer|declare|report|confirm|dispute|rule|forfeit|call|check|drop|finish|set|share|renew|reissue|rotate)([A-Z].*)?|enterCompetition|challenge)$/;

/** Nothing, if no quota may refuse it. */
export function quotaTierOf(operation: string): QuotaTier | undefined {
  if (UNLIMITED.test(operation)) return undefined;
  if (JOINING.test(operation)) return 'joining';
  return PLAYING.test(operation) ? 'playing' : 'storing';
}
