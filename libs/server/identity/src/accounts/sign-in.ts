import { Injectable } from '@nestjs/common';
import { allOrNothing, Database, failed, forbidden, type Failure } from '@sandtable/server-platform';
import type { EntityManager } from 'typeorm';
import { accountOf, type Caller } from '../callers/caller';
import { expireClubTokensOf, revokeAllCredentials } from '../credentials/credential-store';
import { IdentityHooks } from '../hooks/identity-hooks';
import { renewCalendarSalt } from './calendar-salt';
import { accountFor } from './account-store';
import { NEEDS_HTTP, type SetCookie } from '../credentials/cookies';
import { AccountRow, OneTimeLinkRow } from './accounts.entities';
import type { Account, ChangePassword, ResetPassword, SignIn } from './accounts.shapes';
import { mergeGuest } from './merge-guest';
import { LinkRedeemer } from './links/link-redeemer';
import { PasswordChecks } from './password-checks';
import { Passwords } from './passwords';
import { openSession, Sessions, type OpenedSession } from '../credentials/sessions';

type Outcome = Promise<Account | Failure | undefined>;

const JUST_CHANGED = forbidden('wrong-password', 'The password has just been changed.');

/** Stores a hash, unless the password that was checked has been replaced meanwhile. */
async function replaceHash(
  manager: EntityManager,
  checked: AccountRow,
  passwordHash: string,
): Promise<boolean> {
  const unchanged = { guestId: checked.guestId, passwordHash: checked.passwordHash };
  return Boolean((await manager.update(AccountRow, unchanged, { passwordHash })).affected);
}

/** A new password shuts out whoever had the old one: every session, token and link that they could have made goes. */
async function revokeAllAndSignIn(
  manager: EntityManager,
  caller: Caller,
  guestId: string,
): Promise<OpenedSession> {
  await revokeAllCredentials(manager, guestId);
  await manager.delete(OneTimeLinkRow, [{ accountId: guestId }, { issuerId: guestId }]);
  await expireClubTokensOf(manager, guestId);
  await renewCalendarSalt(manager, guestId);
  return openSession(manager, caller, guestId);
}

/** The ways into an account that exists. */
@Injectable()
export class SigningIn {
  constructor(
    private readonly database: Database,
    private readonly passwords: Passwords,
    private readonly checks: PasswordChecks,
    private readonly sessions: Sessions,
    private readonly redeeming: LinkRedeemer,
    private readonly hooks: IdentityHooks,
  ) {}

  async signIn(
    caller: Caller,
    { username, password, bringGuest = true }: SignIn,
    setCookie?: SetCookie,
  ): Outcome {
    if (!setCookie) return NEEDS_HTTP;
    const account = await this.checks.check(caller, username, password);
    if (failed(account)) return account;
    const { guestId, passwordHash } = account;
    const hash = this.passwords.isOutdated(passwordHash) ? await this.passwords.hash(password) : passwordHash;
    const guest = bringGuest && !caller.account && (caller.guest ?? caller.barredGuest);
    if (guest) await this.hooks.battles.passSeats(guest.id, { person: guestId, how: 'signedIn' });
    return this.enter(caller, setCookie, async (manager) => {
      const guestToken = guest ? await mergeGuest(manager, this.hooks, guest.id, guestId) : undefined;
      if (!(await replaceHash(manager, account, hash))) return JUST_CHANGED;
      return { ...(await openSession(manager, caller, guestId)), guestToken };
    });
  }

  async changePassword(
    caller: Caller,
    { current, password }: ChangePassword,
    setCookie?: SetCookie,
  ): Outcome {
    if (!setCookie) return NEEDS_HTTP;
    const mine = accountOf(caller);
    const account = failed(mine) ? mine : await this.checks.confirm(caller, mine.username, current);
    if (failed(account)) return account;
    const hash = await this.passwords.hash(password);
    return this.enter(caller, setCookie, async (manager) =>
      (await replaceHash(manager, account, hash))
        ? revokeAllAndSignIn(manager, caller, account.guestId)
        : JUST_CHANGED,
    );
  }

  async resetPassword(caller: Caller, { token, password }: ResetPassword, setCookie?: SetCookie): Outcome {
    if (!setCookie) return NEEDS_HTTP;
    const offer = await this.redeeming.offerOf(token, 'reset');
    if (failed(offer)) return offer;
    const passwordHash = await this.passwords.hash(password);
    await this.checks.forgive(offer.username ?? '');
    return this.enter(caller, setCookie, async (manager) => {
      const guestId = await this.redeeming.redeemReset(manager, token);
      if (failed(guestId)) return guestId;
      await manager.update(AccountRow, { guestId }, { passwordHash });
      return revokeAllAndSignIn(manager, caller, guestId);
    });
  }

  private async enter(
    caller: Caller,
    setCookie: SetCookie,
    open: (manager: EntityManager) => Promise<OpenedSession | Failure>,
  ): Outcome {
    const opened = await allOrNothing(this.database.manager, open);
    if (failed(opened)) return opened;
    await this.sessions.enter(caller, opened, setCookie);
    return accountFor(this.database.manager, caller);
  }
}
