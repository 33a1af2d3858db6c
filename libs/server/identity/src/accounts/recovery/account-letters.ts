import { Injectable } from '@nestjs/common';
import { Database, digest, Links, newToken } from '@sandtable/server-platform';
import type { LetterKind } from '../../hooks/identity-hooks';
import { ACCOUNT_LIMITS } from '../limits';
import { OneTimeLinks } from '../links/one-time-links';

export interface Letter {
  to: string;
  subject: string;
  text: string;
}

/** Writes the mail about an account as it is sent, so that no outbox holds a link that works. */
@Injectable()
export class AccountLetters {
  constructor(
    private readonly database: Database,
    private readonly links: Links,
    private readonly oneTimeLinks: OneTimeLinks,
  ) {}

  /** Nothing when there is no longer an address for it. */
  write(kind: LetterKind, guestId: string): Promise<Letter | undefined> {
    return kind === 'reset' ? this.reset(guestId) : this.confirmation(guestId);
  }

  async addressOf(guestId: string): Promise<string | undefined> {
    const [account] = await this.database.manager.query<{ email: string | null }[]>(
      'SELECT email FROM account WHERE guest_id = $1',
      [guestId],
    );
    return account?.email ?? undefined;
  }

  /** It may reach a stranger, so it holds nothing that a user wrote. */
  private async confirmation(guestId: string): Promise<Letter | undefined> {
    const token = newToken();
    const [[account]] = await this.database.manager.query<[{ email: string }[]]>(
      `UPDATE account SET confirmation_hash = $2, confirmation_expires_at = $3
       WHERE guest_id = $1 AND unconfirmed_email IS NOT NULL RETURNING unconfirmed_email AS email`,
      [guestId, digest(token), new Date(Date.now() + ACCOUNT_LIMITS.mailedLinkMs.confirmation)],
    );
    if (!account) return undefined;
    const text = [
      'Somebody gave this address for their Sandtable account. If that was you, confirm it within a day:',
      this.links.to(`/confirm-email#${token}`).url,
      'If it was not, do nothing, and this address will not be used.',
    ];
    return { to: account.email, subject: 'Confirm your address for Sandtable', text: text.join('\n\n') };
  }

  private reset(guestId: string): Promise<Letter | undefined> {
    return this.database.manager.transaction(async (manager) => {
      const [account] = await manager.query<{ email: string; username: string }[]>(
        'SELECT email, username FROM account WHERE guest_id = $1 AND email IS NOT NULL FOR SHARE',
        [guestId],
      );
      if (!account) return undefined;
      const { link } = await this.oneTimeLinks.forMail(manager, guestId);
      const text = [
        `To choose a new password for the Sandtable account "${account.username}", follow this link within an hour:`,
        link.url,
        'It works once. If you did not ask for it, do nothing, and your password stays as it is.',
      ];
      return { to: account.email, subject: 'Choose a new password for Sandtable', text: text.join('\n\n') };
    });
  }
}
