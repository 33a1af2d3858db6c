import { Injectable } from '@nestjs/common';
import {
  conflict,
  Database,
  digest,
  Links,
  linkSchema,
  newToken,
  notFound,
  RateLimits,
  type Failure,
} from '@sandtable/server-platform';
import { z } from 'zod';
import { Cookies, NEEDS_HTTP, type SetCookie } from '../credentials/cookies';
import { issueCredential, revokeIdentity } from '../credentials/credential-store';
import { LiveAccess } from '../credentials/live-access';
import { IdentityHooks } from '../hooks/identity-hooks';
import { personId, replaceIdentity, type Caller, type Guest } from '../callers/caller';
import { holderOf } from '../credentials/find-callers';

export const recoveryLinkSchema = z
  .object({ token: z.string().describe('For `recoverGuest`. It is shown only now.'), link: linkSchema })
  .meta({ id: 'RecoveryLink', description: "A guest's way back to their battles, from any browser." });

export const recoverySchema = z
  .object({
    token: z.string().max(200).describe('The token in the link.'),
    leaveGuest: z
      .boolean()
      .optional()
      .describe("True to leave this browser's present guest, and its battles, behind."),
  })
  .meta({ id: 'Recovery', description: 'A recovery link that is being used.' });

export type RecoveryLink = z.infer<typeof recoveryLinkSchema>;
export type RecoveryRequest = z.infer<typeof recoverySchema>;

/** Once a guest has signed up, only the password opens the account. */
const GUEST_BY_HASH = `SELECT id, name FROM guest
  WHERE recovery_hash = $1 AND NOT EXISTS (SELECT FROM account WHERE guest_id = guest.id)`;

/** A link with which a guest who has lost their cookie becomes that guest again. */
@Injectable()
export class Recovery {
  constructor(
    private readonly database: Database,
    private readonly cookies: Cookies,
    private readonly links: Links,
    private readonly rates: RateLimits,
    private readonly hooks: IdentityHooks,
    private readonly live: LiveAccess,
  ) {}

  async hasLink({ guest, account }: Caller): Promise<boolean> {
    if (!guest || account) return false;
    const found = await this.database.manager.query<unknown[]>(
      'SELECT FROM guest WHERE id = $1 AND recovery_hash IS NOT NULL',
      [guest.id],
    );
    return found.length > 0;
  }

  async renew(caller: Caller): Promise<RecoveryLink | Failure> {
    if (caller.account)
      return conflict('has-account', 'You have an account: sign in to it from any browser.');
    const token = newToken();
    await this.database.manager.query('UPDATE guest SET recovery_hash = $2 WHERE id = $1', [
      personId(caller),
      digest(token),
    ]);
    // A browser does not send what follows the #, so no proxy logs it.
    return { token, link: this.links.to(`/recover#${token}`) };
  }

  /** The guest moves, and is not copied: a stolen link shuts its owner out, and shows in their battles. */
  async recover(
    caller: Caller,
    { token, leaveGuest }: RecoveryRequest,
    setCookie?: SetCookie,
  ): Promise<Guest | Failure> {
    if (!setCookie) return NEEDS_HTTP;
    if (caller.account) return conflict('has-account', 'Sign out first: this link is for a guest.');
    await this.rates.spend('guests', { address: caller.address });
    const [guest] = await this.database.manager.query<Guest[]>(GUEST_BY_HASH, [digest(token)]);
    if (!guest) return notFound('recovery link');
    if (caller.guest?.id === guest.id) return guest;
    // They are not merged, or anybody could take a stranger's battles by sending them a link.
    if (caller.guest && !leaveGuest && (await this.hooks.battles.hasBattles(caller.guest.id))) {
      return conflict('has-battles', 'This browser has battles of its own, which it would leave behind.');
    }

    await this.hooks.battles.passSeats(guest.id, { person: guest.id, how: 'recovered' });
    const cookie = await this.database.manager.transaction(async (manager) => {
      await revokeIdentity(manager, guest.id);
      return issueCredential(manager, { guestId: guest.id });
    });
    await this.live.recheck(guest.id);
    setCookie(this.cookies.header('guest', cookie));
    replaceIdentity(caller, { ...(await holderOf(this.database.manager, digest(cookie))), cookie });
    return guest;
  }
}
