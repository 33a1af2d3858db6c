import type { MigrationInterface, QueryRunner } from 'typeorm';

export class PlaceAwaitsMember implements MigrationInterface {
  readonly name = 'PlaceAwaitsMember1798761610001';

  async up(runner: QueryRunner): Promise<void> {
    await runner.query('ALTER TABLE player ADD awaits_member boolean NOT NULL DEFAULT false');
  }

  async down(runner: QueryRunner): Promise<void> {
    await runner.query('ALTER TABLE player DROP COLUMN awaits_member');
  }
}
