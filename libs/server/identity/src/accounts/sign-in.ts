import { Injectable } from '@nestjs/common';
import { allOrNothing, Database, failed, forbidden, type Failure } from '@sandtable/server-platform';
import type { EntityManager } from 'typeorm';
import { accountOf, type Caller } from '../callers/caller';
import { NEEDS_HTTP, type SetCookie } from '../credentials/cookies';
import {
  expireClubTokensOf,
  issueCredential,
  passSeatTokens,
  revokeAllCredentials,
  revokeIdentity,
} from '../credentials/credential-store';
import { openSession, Sessions, type OpenedSession } from '../credentials/sessions';
import { addFormerId, deleteGuest } from '../guests/guest-store';
import { IdentityHooks } from '../hooks/identity-hooks';
import { accountFor } from './account-store';
import { AccountRow, OneTimeLinkRow } from './accounts.entities';
import type { Account, ChangePassword, RecoverAccount, ResetPassword, SignIn } from './accounts.shapes';
import { renewCalendarSalt } from './calendar-salt';
import { LinkRedeemer } from './links/link-redeemer';
import { PasswordChecks, WRONG_CODE } from './password-checks';
import { Passwords } from './passwords';
import { issueRecoveryCodes, spendRecoveryCode } from './recovery-codes';
import { forgetUnconfirmedEmail } from './unconfirmed-email';

/**
 * Gives an account what a guest has, except in battles where both have a seat: one person must not come to
 * hold two. The guest then stays, with those seats, and this returns its new token.
 */
async function mergeGuest(
  manager: EntityManager,
  { battles, personalData }: IdentityHooks,
  from: string,
  to: string,
): Promise<string | undefined> {
  // This also holds off a seat's claim, whose foreign key waits for these rows.
  await manager.query('SELECT 1 FROM guest WHERE id IN ($1, $2) ORDER BY id FOR UPDATE', [from, to]);
  const isPlainGuest = await manager.query<unknown[]>(
    'SELECT 1 FROM guest WHERE id = $1 AND NOT EXISTS (SELECT 1 FROM account WHERE guest_id = $1)',
    [from],
  );
  if (isPlainGuest.length === 0) return undefined;
  const exceptBattles = (await battles.sharedBy(manager, from, to)).map(({ id }) => id);
  for (const part of personalData) await part.merge?.(manager, { from, to, exceptBattles });
  await passSeatTokens(manager, from, to, exceptBattles);
  await addFormerId(manager, to, from);
  await revokeIdentity(manager, from);
  if (exceptBattles.length > 0) return issueCredential(manager, { guestId: from });
  await deleteGuest(manager, from);
  return undefined;
}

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
  await forgetUnconfirmedEmail(manager, guestId);
  return openSession(manager, caller, guestId);
}

type Opened = OpenedSession & Pick<Account, 'newRecoveryCodes'>;

/** They could have made recovery codes too. Only somebody who has just used one knows that the set is their own. */
async function renewAllAndSignIn(manager: EntityManager, caller: Caller, guestId: string): Promise<Opened> {
  const newRecoveryCodes = await issueRecoveryCodes(manager, guestId);
  return { ...(await revokeAllAndSignIn(manager, caller, guestId)), newRecoveryCodes };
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
        ? renewAllAndSignIn(manager, caller, account.guestId)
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
      return renewAllAndSignIn(manager, caller, guestId);
    });
  }

  async recoverByCode(
    caller: Caller,
    { username, code, password }: RecoverAccount,
    setCookie?: SetCookie,
  ): Outcome {
    if (!setCookie) return NEEDS_HTTP;
    const account = await this.checks.checkCode(caller, username, code);
    if (failed(account)) return account;
    const { guestId } = account;
    const passwordHash = await this.passwords.hash(password);
    await this.checks.forgive(username);
    return this.enter(caller, setCookie, async (manager) => {
      if (!(await spendRecoveryCode(manager, guestId, code))) return WRONG_CODE;
      await manager.update(AccountRow, { guestId }, { passwordHash });
      return revokeAllAndSignIn(manager, caller, guestId);
    });
  }

  private async enter(
    caller: Caller,
    setCookie: SetCookie,
    open: (manager: EntityManager) => Promise<Opened | Failure>,
  ): Outcome {
    const opened = await allOrNothing(this.database.manager, open);
    if (failed(opened)) return opened;
    await this.sessions.enter(caller, opened, setCookie);
    const account = await accountFor(this.database.manager, caller);
    return account && { ...account, newRecoveryCodes: opened.newRecoveryCodes };
  }
}
