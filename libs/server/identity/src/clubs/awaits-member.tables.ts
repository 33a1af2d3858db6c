import type { MigrationInterface, QueryRunner } from 'typeorm';
import type { Tables } from '../../../platform/src/common/feature';

class PlaceAwaitsMember implements MigrationInterface {
  readonly name = 'PlaceAwaitsMember1798761610001';

  async up(runner: QueryRunner): Promise<void> {
    await runner.query('ALTER TABLE player ADD awaits_member boolean NOT NULL DEFAULT false');
  }

  async down(runner: QueryRunner): Promise<void> {
    await runner.query('ALTER TABLE player DROP COLUMN awaits_member');
  }
}

/** A name proves nothing, so a place is given only by its claim link. */
class NoPlaceAwaitsMember implements MigrationInterface {
  readonly name = 'NoPlaceAwaitsMember1798761614001';

  up(runner: QueryRunner): Promise<void> {
    return new PlaceAwaitsMember().down(runner);
  }

  down(runner: QueryRunner): Promise<void> {
    return new PlaceAwaitsMember().up(runner);
  }
}

export const awaitsMemberTables: Tables = {
  entities: [],
  migrations: [PlaceAwaitsMember, NoPlaceAwaitsMember],
};
