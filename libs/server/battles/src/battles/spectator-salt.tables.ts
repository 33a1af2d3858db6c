import type { MigrationInterface, QueryRunner } from 'typeorm';
import type { Tables } from '../../../platform/src/common/feature';

class SpectatorSalts implements MigrationInterface {
  readonly name = 'SpectatorSalts1798156805500';

  async up(runner: QueryRunner): Promise<void> {
    await runner.query('ALTER TABLE battle ADD spectator_salt uuid NOT NULL DEFAULT gen_random_uuid()');
  }

  async down(runner: QueryRunner): Promise<void> {
    await runner.query('ALTER TABLE battle DROP COLUMN spectator_salt');
  }
}

export const spectatorSaltTables: Tables = { entities: [], migrations: [SpectatorSalts] };
