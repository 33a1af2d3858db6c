import { Injectable } from '@nestjs/common';
import {
  allOrNothing,
  conflict,
  Database,
  failed,
  forbidden,
  RateLimits,
  Settings,
  type Failure,
} from '@sandtable/server-platform';
import { randomUUID } from 'node:crypto';
import type { EntityManager } from 'typeorm';
import type { Caller } from '../callers/caller';
import { callerFor } from '../credentials/find-callers';
import { IdentityHooks } from '../hooks/identity-hooks';
import { saveGuest } from '../guests/guest-store';
import { accountFor } from './account-store';
import { NEEDS_HTTP, type SetCookie } from '../credentials/cookies';
import type { Account, SignUp } from './accounts.shapes';
import { LinkRedeemer } from './links/link-redeemer';
import { Passwords } from './passwords';
import { issueRecoveryCodes } from './recovery-codes';
import { openSession, Sessions, type OpenedSession } from '../credentials/sessions';
import { revokeIdentity } from '../credentials/credential-store';

const SIGNED_IN = conflict('signed-in', 'You have an account already. Sign out to make another.');

@Injectable()
export class SigningUp {
  constructor(
    private readonly database: Database,
    private readonly settings: Settings,
    private readonly passwords: Passwords,
    private readonly sessions: Sessions,
    private readonly redeeming: LinkRedeemer,
    private readonly hooks: IdentityHooks,
    private readonly rates: RateLimits,
  ) {}

  async signUp(caller: Caller, input: SignUp, setCookie?: SetCookie): Promise<Account | Failure | undefined> {
    if (!setCookie) return NEEDS_HTTP;
    const refusal = await this.refusalOf(caller, input);
    if (refusal) return refusal;
    await this.rates.spend('signUps', { address: caller.address });
    const hash = await this.passwords.hash(input.password);
    const opened = await allOrNothing(this.database.manager, (manager) =>
      this.insertAccount(manager, caller, input, hash),
    );
    if (failed(opened)) return opened;
    await this.sessions.enter(caller, opened, setCookie);
    await this.hooks.battles.keepSeats(opened.guestId);
    const account = await accountFor(this.database.manager, caller);
    return account && { ...account, newRecoveryCodes: opened.codes };
  }

  private async refusalOf({ account }: Caller, { link }: SignUp): Promise<Failure | undefined> {
    if (account) return SIGNED_IN;
    if (link !== undefined) return [await this.redeeming.offerOf(link)].find(failed);
    return this.settings.openSignUp
      ? undefined
      : forbidden('sign-up-closed', 'Signing up here takes an invitation. Ask your club for a link.');
  }

  /** The account hangs on the browser's guest, and so has all that the guest had. */
  private async insertAccount(
    manager: EntityManager,
    caller: Caller,
    { username, name, link }: SignUp,
    passwordHash: string,
  ): Promise<(OpenedSession & { codes: string[] }) | Failure> {
    const guest = caller.guest ?? caller.barredGuest;
    const id = guest?.id ?? randomUUID();
    await saveGuest(manager, { id, name: name ?? guest?.name ?? username });
    if ((await callerFor(manager, id)).account) return SIGNED_IN;
    const inserted = await manager.query<unknown[]>(
      'INSERT INTO account (guest_id, username, password_hash) VALUES ($1, $2, $3) ON CONFLICT DO NOTHING RETURNING 1',
      [id, username, passwordHash],
    );
    if (inserted.length === 0)
      return conflict('username-taken', 'Somebody has that username. Choose another.');
    const used =
      link === undefined ? undefined : await this.redeeming.redeem(manager, link, id, { isNewAccount: true });
    if (failed(used)) return used;
    // Whoever knew the guest's cookie or token must not have the account too.
    await revokeIdentity(manager, id);
    return { ...(await openSession(manager, caller, id)), codes: await issueRecoveryCodes(manager, id) };
  }
}
