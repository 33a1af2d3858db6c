import { Injectable } from '@nestjs/common';
import { Database } from '@sandtable/server-platform';
import { Versions } from './versions';

/** Tells followers that a competition has changed. */
@Injectable()
export class CompetitionVersions extends Versions {
  constructor(database: Database) {
    super(database, 'SELECT id, version FROM unnest($1::uuid[]) AS id LEFT JOIN competition USING (id)');
  }
}
