import { Injectable } from '@nestjs/common';
import { Database } from '@sandtable/server-platform';
import { Versions } from '../core/versions';

/** Tells a finished battle's players that a rematch has been offered or answered. */
@Injectable()
export class RematchVersions extends Versions {
  constructor(database: Database) {
    super(
      database,
      `SELECT watched AS id, (SELECT count(*) + count(*) FILTER (WHERE status <> 'open') FROM challenge
         WHERE rematch_of = watched)::int + 1 AS version FROM unnest($1::uuid[]) AS watched`,
    );
  }
}
