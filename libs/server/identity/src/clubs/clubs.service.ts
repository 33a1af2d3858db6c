import { Injectable } from '@nestjs/common';
import { nameKey } from '@sandtable/competition';
import {
  AFTER_AGE,
  ageParameters,
  allOrNothing,
  conflict,
  Database,
  failed,
  ifEdited,
  inAnyCase,
  newestFirstPage,
  type Connection,
  type Deleted,
  type Expected,
  type Failure,
  type SearchPage,
} from '@sandtable/server-platform';
import type { Caller } from '../callers/caller';
import { LiveAccess } from '../credentials/live-access';
import { IdentityHooks } from '../hooks/identity-hooks';
import { audit } from './audit';
import { auditTrail } from './audit-trail';
import { ClubRow } from './clubs.entities';
import {
  clubOf,
  editableClub,
  type AuditEntry,
  type AuditPage,
  type Club,
  type ClubDetails,
} from './clubs.shapes';
import { foundClub } from './joining';
import { clubsOf } from '../callers/roles';

function changesInWords(before: ClubRow, after: ClubRow): string {
  return [
    before.name !== after.name && `Renamed the club from "${before.name}" to "${after.name}".`,
    before.description !== after.description && "Changed the club's description.",
    before.isPublic !== after.isPublic &&
      (after.isPublic ? 'Made the club public.' : 'Closed the club to outsiders.'),
  ]
    .filter(Boolean)
    .join(' ');
}

@Injectable()
export class Clubs {
  constructor(
    private readonly database: Database,
    private readonly live: LiveAccess,
    private readonly hooks: IdentityHooks,
  ) {}

  async get(caller: Caller, id: string): Promise<Club> {
    return clubOf(caller, await this.database.manager.findOneByOrFail(ClubRow, { id }));
  }

  list(caller: Caller, { search = '', ...page }: SearchPage): Promise<Connection<Club>> {
    return newestFirstPage(
      page,
      (after, limit) =>
        this.database.manager.query<ClubRow[]>(
          `SELECT id, name, description, is_public AS "isPublic", is_sample AS "isSample", created_at AS "createdAt"
           FROM club WHERE (is_public OR id = ANY($4)) AND name ~ $5 AND ${AFTER_AGE}`,
          [...ageParameters(after, limit), clubsOf(caller), inAnyCase(search)],
        ),
      (row) => clubOf(caller, row),
    );
  }

  audit(clubId: string, page: AuditPage): Promise<Connection<AuditEntry>> {
    return auditTrail(this.database.manager, clubId, page);
  }

  async create(caller: Caller, details: ClubDetails): Promise<Club | Failure> {
    const club = await allOrNothing(this.database.manager, (manager) => foundClub(manager, caller, details));
    return failed(club) ? club : clubOf(caller, club);
  }

  async update(
    caller: Caller,
    id: string,
    details: ClubDetails,
    expected: Expected,
  ): Promise<Club | Failure> {
    const club = await allOrNothing(this.database.manager, async (manager) => {
      const before = await manager.findOneOrFail(ClubRow, {
        where: { id },
        lock: { mode: 'for_no_key_update' },
      });
      const edited = ifEdited("The club's settings", editableClub(before), expected);
      if (edited) return edited;
      const { name, description = before.description, isPublic = before.isPublic } = details;
      await manager.update(ClubRow, { id }, { name, description, isPublic });
      const after = { ...before, name, description, isPublic };
      const summary = changesInWords(before, after);
      if (summary) await audit(manager, { clubId: id, actor: caller, action: 'club-changed', summary });
      return after;
    });
    if (failed(club)) return club;
    if (details.isPublic === false) await this.live.recheck();
    return clubOf(caller, club);
  }

  /** Its battles stay with their players. */
  async delete(id: string, name: string): Promise<Deleted | Failure> {
    const deleted = await allOrNothing(this.database.manager, async (manager) => {
      const club = await manager.findOneByOrFail(ClubRow, { id });
      if (nameKey(name) !== nameKey(club.name)) return conflict('wrong-name', "That is not the club's name.");
      await this.hooks.battles.releaseFromClub(manager, id);
      await manager.delete(ClubRow, { id });
      return { id };
    });
    if (!failed(deleted)) await this.live.recheck();
    return deleted;
  }
}
