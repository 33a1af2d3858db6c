import { Injectable } from '@nestjs/common';
import {
  AFTER_AGE,
  ageParameters,
  allOrNothing,
  conflict,
  Database,
  digest,
  failed,
  forbidden,
  isUuid,
  Links,
  newestFirstPage,
  newToken,
  notFound,
  type Connection,
  type Deleted,
  type Failure,
  type ForwardPage,
} from '@sandtable/server-platform';
import { randomUUID } from 'node:crypto';
import type { EntityManager } from 'typeorm';
import { audit, mention } from '../../clubs/audit';
import { ClubRow, PlayerRow } from '../../clubs/clubs.entities';
import { CLUB_LIMITS } from '../../clubs/limits';
import { mayManage } from '../../callers/roles';
import { personId, type Caller } from '../../callers/caller';
import { refreshRoles } from '../../credentials/find-callers';
import { AccountRow, OneTimeLinkRow } from '../accounts.entities';
import type { LinkOffer, OneTimeLink, OpenLink } from '../accounts.shapes';
import { ACCOUNT_LIMITS } from '../limits';
import { IdentityHooks } from '../../hooks/identity-hooks';
import { Members } from '../../clubs/members';
import { whyCannotIssue, type LinkTerms } from './who-may-issue';
import { LinkRedeemer } from './link-redeemer';

function summaryOf({ accountId, playerId, role }: LinkTerms): string {
  if (accountId) return `Made a password reset link for ${mention(accountId)}.`;
  return playerId
    ? `Made a link to claim the place of ${mention(playerId)}.`
    : `Made an invitation for a new ${role}.`;
}

/** Links that work once, and are handed over by any means: no mail server is needed. */
@Injectable()
export class OneTimeLinks {
  constructor(
    private readonly database: Database,
    private readonly links: Links,
    private readonly redeeming: LinkRedeemer,
    private readonly hooks: IdentityHooks,
    members: Members,
  ) {
    members.onRemoval.push((manager, clubId, issuerId) =>
      manager.delete(OneTimeLinkRow, { clubId, issuerId }),
    );
  }

  async issue(caller: Caller, terms: LinkTerms): Promise<OneTimeLink | Failure> {
    const { clubId, accountId, playerId } = terms;
    const issuerId = personId(caller);
    return allOrNothing(this.database.manager, async (manager) => {
      if (
        typeof accountId === 'string' &&
        !(isUuid(accountId) && (await manager.existsBy(AccountRow, { guestId: accountId })))
      ) {
        return notFound('account');
      }
      const refusal = await whyCannotIssue(manager, this.hooks.battles, caller, terms);
      if (refusal) return refusal;
      if ((await manager.countBy(OneTimeLinkRow, { issuerId })) >= CLUB_LIMITS.openLinks) {
        return conflict('too-many-links', `The limit is ${CLUB_LIMITS.openLinks} unused links a person.`);
      }
      // A new link for one place or one password replaces the last.
      if (playerId) await manager.delete(OneTimeLinkRow, { playerId });
      if (accountId) await manager.delete(OneTimeLinkRow, { accountId });
      if (clubId)
        await audit(manager, { clubId, actor: caller, action: 'link-made', summary: summaryOf(terms) });
      return this.insert(manager, terms, issuerId);
    });
  }

  async issueClaim(caller: Caller, playerId: string): Promise<OneTimeLink | Failure> {
    const { clubId, guestId } = await this.database.manager.findOneByOrFail(PlayerRow, { id: playerId });
    return guestId
      ? conflict('already-claimed', 'Somebody has claimed this place.')
      : this.issue(caller, { purpose: 'claim', clubId, playerId, role: 'member' });
  }

  /** For whoever reads the server's output, while nobody administers it or when they ask for one. */
  async forAdministrator(isWanted = false): Promise<OneTimeLink | undefined> {
    const { manager } = this.database;
    if (!isWanted && (await manager.existsBy(AccountRow, { isAdministrator: true }))) return undefined;
    return this.insert(manager, { purpose: 'administrator' }, null);
  }

  /** The sample club has no password that everybody knows: this link makes its reader an owner. */
  async forSampleClub(): Promise<OneTimeLink | undefined> {
    const { manager } = this.database;
    const club = await manager.findOne(ClubRow, { where: { isSample: true }, order: { createdAt: 'ASC' } });
    return club
      ? this.insert(manager, { purpose: 'invitation', clubId: club.id, role: 'owner' }, null)
      : undefined;
  }

  /** It replaces no other link, since any stranger may ask for it. */
  forMail(manager: EntityManager, accountId: string): Promise<OneTimeLink> {
    return this.insert(manager, { purpose: 'reset', accountId }, null, ACCOUNT_LIMITS.mailedLinkMs.reset);
  }

  offer(token: string): Promise<LinkOffer | Failure> {
    return this.redeeming.offerOf(token);
  }

  async use(caller: Caller, token: string): Promise<LinkOffer | Failure> {
    const offer = await this.offer(token);
    if (failed(offer)) return offer;
    const refusal = await allOrNothing(this.database.manager, (manager) =>
      this.redeeming.redeem(manager, token, personId(caller)),
    );
    await refreshRoles(this.database.manager, caller);
    return refusal ?? offer;
  }

  ofClub(clubId: string, page: ForwardPage): Promise<Connection<OpenLink>> {
    return newestFirstPage(
      page,
      (after, limit) =>
        this.database.manager.query<(OpenLink & { createdAt: Date })[]>(
          `SELECT id, purpose, role, created_at AS "createdAt",
             round(extract(epoch FROM expires_at) * 1000)::float8 AS "expiresAt",
             (SELECT name FROM player WHERE club_id = $4 AND (id = player_id OR guest_id = account_id)) AS "playerName",
             (SELECT name FROM guest WHERE id = issuer_id) AS "issuerName"
           FROM one_time_link WHERE club_id = $4 AND reusable_token IS NULL AND expires_at > now() AND ${AFTER_AGE}`,
          [...ageParameters(after, limit), clubId],
        ),
      ({ createdAt, ...link }) => link,
    );
  }

  revoke(caller: Caller, id: string): Promise<Deleted | Failure> {
    return allOrNothing(this.database.manager, async (manager) => {
      const link = await manager.findOneBy(OneTimeLinkRow, { id });
      if (!link?.clubId) return notFound('link');
      const { clubId, role } = link;
      if (!mayManage(caller, clubId, role ?? 'member'))
        return forbidden('not-an-owner', 'Only an owner can withdraw this link.');
      await manager.delete(OneTimeLinkRow, { id });
      await audit(manager, { clubId, actor: caller, action: 'link-withdrawn', summary: 'Withdrew a link.' });
      return { id };
    });
  }

  private async insert(
    manager: EntityManager,
    terms: LinkTerms,
    issuerId: string | null,
    lifeMs: number = ACCOUNT_LIMITS.linkMs[terms.purpose],
  ): Promise<OneTimeLink> {
    const token = newToken();
    const expiresAt = Date.now() + lifeMs;
    await manager.insert(OneTimeLinkRow, {
      ...terms,
      id: randomUUID(),
      tokenHash: digest(token),
      issuerId,
      createdAt: new Date(),
      expiresAt: new Date(expiresAt),
    });
    return { token, link: this.links.to(`/link/${token}`), expiresAt };
  }
}
