import type { MigrationInterface, QueryRunner } from 'typeorm';

export class SpectatorSalts implements MigrationInterface {
  readonly name = 'SpectatorSalts1798156805500';

  async up(runner: QueryRunner): Promise<void> {
    await runner.query('ALTER TABLE battle ADD spectator_salt uuid NOT NULL DEFAULT gen_random_uuid()');
  }

  async down(runner: QueryRunner): Promise<void> {
    await runner.query('ALTER TABLE battle DROP COLUMN spectator_salt');
  }
}
