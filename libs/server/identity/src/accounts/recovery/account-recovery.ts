import { Injectable } from '@nestjs/common';
import {
  conflict,
  Database,
  digest,
  failed,
  forbidden,
  Settings,
  type Failure,
} from '@sandtable/server-platform';
import type { EntityManager } from 'typeorm';
import { accountOf, personId, type Caller } from '../../callers/caller';
import { IdentityHooks, type LetterKind } from '../../hooks/identity-hooks';
import { addressKeyOf } from '../../quotas/quotas';
import { ACCOUNT_LIMITS } from '../limits';
import { SPENT } from '../links/link-redeemer';
import { PasswordChecks } from '../password-checks';
import { issueRecoveryCodes } from '../recovery-codes';
import { waitAfterCounting } from '../throttle';
import { NO_UNCONFIRMED_EMAIL } from '../unconfirmed-email';
import type { EmailAddress, RecoveryCodes, RecoveryOptions, SetEmail } from './recovery.shapes';

const NO_MAIL = conflict('no-mail', 'This server sends no email.');

/** Many spellings reach one mailbox, and must share its count. */
function mailboxOf(email: string): string {
  return digest(email.toLowerCase().replace(/\+[^@]*|\./g, ''));
}

/** An account's ways back in. Changing one takes the password, since each can replace that. */
@Injectable()
export class AccountRecovery {
  constructor(
    private readonly database: Database,
    private readonly settings: Settings,
    private readonly checks: PasswordChecks,
    private readonly hooks: IdentityHooks,
  ) {}

  async optionsOf(caller: Caller): Promise<RecoveryOptions> {
    const [options] = await this.database.manager.query<[RecoveryOptions]>(
      `SELECT email, unconfirmed_email AS "unconfirmedEmail", cardinality(recovery_hashes) AS "codesLeft"
       FROM account WHERE guest_id = $1`,
      [personId(caller)],
    );
    return options;
  }

  async renewCodes(caller: Caller, password: string): Promise<RecoveryCodes | Failure> {
    const refusal = await this.ifWrong(caller, password);
    return refusal ?? { codes: await issueRecoveryCodes(this.database.manager, personId(caller)) };
  }

  async setEmail(caller: Caller, { email, password }: SetEmail): Promise<RecoveryOptions | Failure> {
    const guestId = personId(caller);
    const refusal =
      (await this.ifWrong(caller, password)) ?? (await this.ifNoLetter(caller, 'confirmation', email));
    if (refusal) return refusal;
    await this.database.manager.transaction(async (manager) => {
      await manager.query(
        'UPDATE account SET unconfirmed_email = $2, confirmation_hash = NULL WHERE guest_id = $1',
        [guestId, email],
      );
      for (const queue of this.hooks.onLetter) await queue(manager, 'confirmation', [guestId]);
    });
    return this.optionsOf(caller);
  }

  confirmEmail(token: string): Promise<EmailAddress | Failure> {
    return this.database.manager.transaction(async (manager) => {
      const [[confirmed]] = await manager.query<[{ guestId: string; email: string }[]]>(
        `UPDATE account SET email = unconfirmed_email, ${NO_UNCONFIRMED_EMAIL}
         WHERE confirmation_hash = $1 AND confirmation_expires_at > now() RETURNING guest_id AS "guestId", email`,
        [digest(token)],
      );
      if (!confirmed) return SPENT;
      await this.leaveOldAddress(manager, confirmed.guestId, true);
      return { email: confirmed.email };
    });
  }

  async removeEmail(caller: Caller, password: string): Promise<RecoveryOptions | Failure> {
    const guestId = personId(caller);
    const refusal = await this.ifWrong(caller, password);
    if (refusal) return refusal;
    await this.database.manager.transaction(async (manager) => {
      await manager.query(`UPDATE account SET email = NULL, ${NO_UNCONFIRMED_EMAIL} WHERE guest_id = $1`, [
        guestId,
      ]);
      await this.leaveOldAddress(manager, guestId, false);
    });
    return this.optionsOf(caller);
  }

  /** It runs the same statements whether or not the address is known, and the mail goes later. */
  async requestReset(caller: Caller, email: string): Promise<EmailAddress | Failure> {
    const refusal = await this.ifNoLetter(caller, 'reset', email);
    if (refusal) return refusal;
    await this.database.manager.transaction(async (manager) => {
      // A commit that has written something waits for the disk, which could be timed.
      await manager.query('SET LOCAL synchronous_commit = off');
      const accounts = await manager.query<{ id: string }[]>(
        'SELECT guest_id AS id FROM account WHERE lower(email) = lower($1)',
        [email],
      );
      const ids = accounts.map(({ id }) => id);
      for (const queue of this.hooks.onLetter) await queue(manager, 'reset', ids);
    });
    return { email };
  }

  /** Whoever reads the old mailbox must not keep a way in. */
  private async leaveOldAddress(manager: EntityManager, guestId: string, hasNew: boolean): Promise<void> {
    await manager.query('DELETE FROM one_time_link WHERE account_id = $1 AND issuer_id IS NULL', [guestId]);
    for (const step of this.hooks.onEmailChange) await step(manager, guestId, hasNew);
  }

  private async ifWrong(caller: Caller, password: string): Promise<Failure | undefined> {
    const account = accountOf(caller);
    return failed(account)
      ? account
      : [await this.checks.confirm(caller, account.username, password)].find(failed);
  }

  /** Each kind is counted apart, so that nobody can use up a stranger's resets by asking for confirmations. */
  private async ifNoLetter(caller: Caller, kind: LetterKind, email: string): Promise<Failure | undefined> {
    if (!this.settings.sendsEmail) return NO_MAIL;
    const { fromAddress, forAccount, toMailbox } = ACCOUNT_LIMITS.letters;
    const wait = await waitAfterCounting(this.database.manager, [
      ...(kind === 'confirmation' ? [{ key: `${kind} for ${personId(caller)}`, ...forAccount }] : []),
      { key: `${kind} from ${addressKeyOf(caller.address)}`, ...fromAddress },
      { key: `${kind} to ${mailboxOf(email)}`, ...toMailbox[kind] },
    ]);
    return wait === undefined
      ? undefined
      : forbidden('too-many-emails', `Too many emails have been asked for. Try again in ${wait}.`);
  }
}
