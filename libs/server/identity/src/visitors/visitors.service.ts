import { Injectable } from '@nestjs/common';
import { Database, failed } from '@sandtable/server-platform';
import { Privacy } from '../accounts/privacy';
import { IdentityHooks } from '../hooks/identity-hooks';
import { isVisitor } from '../quotas/visitor-sql';
import { StorageUse } from '../quotas/storage-use';
import { deleteClubsOfOnly } from '../clubs/club-store';
import { type ErasedVisitors, type VisitorGroup } from './visitors.shapes';

const GROUPS_LISTED = 20;
/** So that a request ends in seconds. */
const PEOPLE_AT_ONCE = 200;

/** Visitors' rows by address. Where that is not known, as after a restore, they go by the day on which they came. */
const GROUPED = `SELECT storage_use.id, bytes, address_key, guest.created_at,
    coalesce(address_key, to_char(coalesce(payer.created_at, club.created_at) AT TIME ZONE 'UTC', 'YYYY-MM-DD'), 'nobody') AS group_id
  FROM storage_use LEFT JOIN guest USING (id)
  LEFT JOIN guest AS payer ON payer.id = payer_id LEFT JOIN club ON club.id = payer_id WHERE of_visitor`;

const GROUPS = `SELECT group_id AS id, count(created_at)::integer AS people, sum(bytes)::float8 AS bytes,
    count(address_key) > 0 AS "isOneAddress",
    floor(extract(epoch FROM max(created_at)) * 1000)::float8 AS "newestAt"
  FROM (${GROUPED}) AS grouped GROUP BY group_id ORDER BY bytes DESC LIMIT ${GROUPS_LISTED}`;

/** How an administrator gets back the room that visitors have taken. */
@Injectable()
export class Visitors {
  constructor(
    private readonly database: Database,
    private readonly use: StorageUse,
    private readonly privacy: Privacy,
    private readonly hooks: IdentityHooks,
  ) {}

  async groups(): Promise<VisitorGroup[]> {
    await this.use.catchUp();
    return this.database.manager.query(GROUPS);
  }

  /** Deletes the clubs that have no other members, and erases the people. The last owner of any other club stays. */
  async erase(groupId: string): Promise<ErasedVisitors> {
    const { manager } = this.database;
    const idsOf = async (sql: string, value: unknown): Promise<string[]> =>
      (await manager.query<{ id: string }[]>(sql, [value])).map(({ id }) => id);
    await this.use.catchUp();
    const things = await idsOf(`SELECT id FROM (${GROUPED}) AS grouped WHERE group_id = $1`, groupId);
    // Judged afresh: somebody may have joined a club since they were measured.
    const isStillVisitor = isVisitor(this.hooks.battles.sql, 'person.id');
    const people = await idsOf(
      `SELECT id FROM guest AS person WHERE id = ANY($1) AND ${isStillVisitor}`,
      things,
    );
    const clubs = await deleteClubsOfOnly(manager, people);
    const erased: string[] = [];
    for (const id of people) {
      if (!failed(await this.privacy.erase(id))) erased.push(id);
      if (erased.length === PEOPLE_AT_ONCE) break;
    }
    await manager.transaction((each) => this.hooks.battles.discardEmpty(each, things));
    this.use.touch([...clubs, ...erased]);
    return { erased: erased.length, hasMore: erased.length === PEOPLE_AT_ONCE };
  }
}
