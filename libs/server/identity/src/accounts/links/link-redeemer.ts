import { Injectable } from '@nestjs/common';
import { conflict, Database, digest, failed, Failure } from '@sandtable/server-platform';
import { MoreThan, type EntityManager } from 'typeorm';
import { audit } from '../../clubs/audit';
import { lockClub } from '../../clubs/club-store';
import { PlayerRow } from '../../clubs/clubs.entities';
import { joinClub } from '../../clubs/joining';
import { callerFor } from '../../credentials/find-callers';
import { AccountRow, OneTimeLinkRow, type LinkPurpose } from '../accounts.entities';
import type { LinkOffer } from '../accounts.shapes';
import { IdentityHooks } from '../../hooks/identity-hooks';
import { whyCannotIssue } from './who-may-issue';

export const SPENT = new Failure('NotFound', {
  code: 'not-found',
  message: 'This link has been used, has expired or was withdrawn. Ask for a new one.',
});

/** Checks one-time links, and uses them up. */
@Injectable()
export class LinkRedeemer {
  constructor(
    private readonly database: Database,
    private readonly hooks: IdentityHooks,
  ) {}

  /** Reading a link does not use it up. */
  async offerOf(token: string, only?: LinkPurpose): Promise<LinkOffer | Failure> {
    const { manager } = this.database;
    const link = await this.goodLink(manager, token);
    if (failed(link)) return link;
    const { purpose, role, clubId, playerId, accountId, expiresAt } = link;
    if (purpose !== (only ?? purpose)) return SPENT;
    const [names] = await manager.query<[Pick<LinkOffer, 'clubName' | 'playerName' | 'username'>]>(
      `SELECT (SELECT name FROM club WHERE id = $1) AS "clubName", (SELECT name FROM player WHERE id = $2) AS "playerName",
       (SELECT username FROM account WHERE guest_id = $3) AS username`,
      [clubId, playerId, accountId],
    );
    return { purpose, role, clubId, expiresAt: expiresAt.getTime(), ...names };
  }

  /** Gives an account what a link offers. Roll the transaction back if it fails. */
  async redeem(
    manager: EntityManager,
    token: string,
    guestId: string,
    { isNewAccount = false } = {},
  ): Promise<Failure | undefined> {
    const link = await this.take(manager, token);
    if (failed(link)) return link;
    const { purpose, clubId, playerId, role } = link;
    if (purpose === 'reset') return conflict('wrong-link', 'This link is for choosing a new password.');
    if (purpose === 'signUp' && !isNewAccount) return conflict('signed-in', 'You have an account already.');
    if (purpose === 'administrator') {
      await manager.update(AccountRow, { guestId }, { isAdministrator: true });
      // Each start printed one.
      await manager.delete(OneTimeLinkRow, { purpose });
    }
    if (!clubId) return undefined;
    // Everybody knows the join link, so it must not undo a removal.
    if (link.reusableToken && (await manager.existsBy(PlayerRow, { clubId, formerGuestId: guestId })))
      return conflict(
        'former-member',
        "This link is not for former members. Ask to join on the club's page.",
      );
    const joining = { clubId, playerId, role: role ?? 'member', madeByClub: isNewAccount };
    return joinClub(manager, await callerFor(manager, guestId), joining);
  }

  /** Uses up a reset link, and returns whose it is. */
  async redeemReset(manager: EntityManager, token: string): Promise<string | Failure> {
    const link = await this.take(manager, token);
    if (failed(link)) return link;
    const { accountId, clubId } = link;
    if (!accountId) return SPENT;
    if (clubId) {
      const actor = await callerFor(manager, accountId);
      await audit(manager, {
        clubId,
        actor,
        action: 'password-reset',
        summary: 'Chose a new password by a reset link.',
      });
    }
    return accountId;
  }

  private async goodLink(manager: EntityManager, token: string): Promise<OneTimeLinkRow | Failure> {
    const link = await manager.findOneBy(OneTimeLinkRow, {
      tokenHash: digest(token),
      expiresAt: MoreThan(new Date()),
    });
    if (!link) return SPENT;
    const issuer = link.issuerId && (await callerFor(manager, link.issuerId));
    return issuer && (await whyCannotIssue(manager, this.hooks.battles, issuer, link)) ? SPENT : link;
  }

  /** Of two who use a link at once, one deletes its row. */
  private async take(manager: EntityManager, token: string): Promise<OneTimeLinkRow | Failure> {
    const link = await this.goodLink(manager, token);
    if (failed(link)) return link;
    if (link.clubId) await lockClub(manager, link.clubId);
    // It may have been replaced while this waited for the lock.
    if (link.reusableToken) return this.goodLink(manager, token);
    return (await manager.delete(OneTimeLinkRow, { id: link.id })).affected ? link : SPENT;
  }
}
