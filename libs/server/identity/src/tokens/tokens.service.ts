import { Injectable } from '@nestjs/common';
import {
  allOrNothing,
  conflict,
  Database,
  failed,
  forbidden,
  isUuid,
  malformedField,
  notFound,
  type Connection,
  type Deleted,
  type Failure,
  type ForwardPage,
} from '@sandtable/server-platform';
import type { EntityManager } from 'typeorm';
import { audit } from '../clubs/audit';
import { lockClub } from '../clubs/club-store';
import { clubsOf, hasRole } from '../callers/roles';
import { personId, type Caller } from '../callers/caller';
import { refreshRoles } from '../credentials/find-callers';
import { CredentialRow } from '../credentials/credential.entities';
import { LiveAccess } from '../credentials/live-access';
import { scopeSchema } from '../callers/scopes';
import { IdentityHooks } from '../hooks/identity-hooks';
import { issueApiToken, revokeApiToken } from '../credentials/credential-store';
import { TOKEN_LIMITS } from './limits';
import { findToken, tokensOf, type TokenOwner } from './token-store';
import type { ApiToken, CreatedToken, CreateToken } from './tokens.shapes';

function checkClubScopes({ scopes }: CreateToken): void {
  if (scopes.includes('play'))
    throw malformedField('scopes', 'A club holds no seats, so its token cannot play');
  if (scopes.includes('webhooks') && !scopes.includes('organise'))
    throw malformedField('scopes', "A club's webhooks are its organisers' work, so add `organise`");
}

@Injectable()
export class Tokens {
  constructor(
    private readonly database: Database,
    private readonly live: LiveAccess,
    private readonly hooks: IdentityHooks,
  ) {}

  async current({ credential }: Caller): Promise<ApiToken | undefined> {
    return credential && findToken(this.database.manager, this.hooks.battles.sql, credential.tokenHash);
  }

  list(owner: TokenOwner, page: ForwardPage): Promise<Connection<ApiToken>> {
    return tokensOf(this.database.manager, this.hooks.battles.sql, owner, page);
  }

  createForPerson(caller: Caller, terms: CreateToken): Promise<CreatedToken | Failure> {
    const guestId = personId(caller);
    return allOrNothing(this.database.manager, async (manager) => {
      await manager.query('SELECT 1 FROM account WHERE guest_id = $1 FOR NO KEY UPDATE', [guestId]);
      // A new password, which takes the same lock, must not be outlived by a token made as it was being set.
      const isSignedIn = await manager.existsBy(CredentialRow, {
        tokenHash: caller.credential?.tokenHash ?? '',
      });
      return isSignedIn
        ? this.insertToken(manager, { guestId }, terms)
        : forbidden('session-ended', 'This session has ended.');
    });
  }

  createForClub(caller: Caller, clubId: string, terms: CreateToken): Promise<CreatedToken | Failure> {
    checkClubScopes(terms);
    return allOrNothing(this.database.manager, async (manager) => {
      await lockClub(manager, clubId);
      await refreshRoles(manager, caller);
      if (!hasRole(caller, clubId, 'owner')) return forbidden('not-an-owner', 'You are no longer an owner.');
      const created = await this.insertToken(manager, { clubId }, terms, personId(caller));
      if (failed(created)) return created;
      const { id, name, scopes } = created.details;
      const summary = `Made the API token "${name}", with the scopes: ${scopes.join(', ')}.`;
      await audit(manager, { clubId, actor: caller, action: 'token-created', summary, subjectId: id });
      return created;
    });
  }

  /** Somebody else's token is as good as missing. */
  async revoke(caller: Caller, id: string): Promise<Deleted | Failure> {
    if (!isUuid(id)) return notFound('token');
    const revoked = await this.database.manager.transaction(async (manager) => {
      const row = await revokeApiToken(manager, id, personId(caller), clubsOf(caller, 'owner'));
      if (row?.clubId) {
        const summary = `Revoked the API token "${row.label}".`;
        await audit(manager, {
          clubId: row.clubId,
          actor: caller,
          action: 'token-revoked',
          summary,
          subjectId: id,
        });
      }
      return row;
    });
    if (!revoked) return notFound('token');
    await this.live.recheck(id);
    return { id };
  }

  /** The owner's row must be locked, or two requests could both pass the count. */
  private async insertToken(
    manager: EntityManager,
    owner: TokenOwner,
    { name, scopes: wanted, expiresAt }: CreateToken,
    creatorId: string | null = null,
  ): Promise<CreatedToken | Failure> {
    const kind = 'clubId' in owner ? 'club' : 'person';
    if ((await manager.countBy(CredentialRow, { ...owner, kind })) >= TOKEN_LIMITS.tokens) {
      return conflict('too-many-tokens', `The limit is ${TOKEN_LIMITS.tokens} API tokens. Revoke one first.`);
    }
    const { token, tokenHash } = await issueApiToken(manager, {
      ...owner,
      kind,
      creatorId,
      label: name,
      scopes: scopeSchema.options.filter((scope) => scope === 'read' || wanted.includes(scope)),
      expiresAt: expiresAt ? new Date(expiresAt) : null,
    });
    return { token, details: (await findToken(manager, this.hooks.battles.sql, tokenHash)) as ApiToken };
  }
}
