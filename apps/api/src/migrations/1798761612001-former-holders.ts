import type { MigrationInterface, QueryRunner } from 'typeorm';

export class FormerHolders implements MigrationInterface {
  readonly name = 'FormerHolders1798761612001';

  async up(runner: QueryRunner): Promise<void> {
    await runner.query(`
      ALTER TABLE seat ADD offered_by_umpire boolean NOT NULL DEFAULT false, ADD former_holders uuid[];
      CREATE INDEX seat_former_holders ON seat USING gin (former_holders) WHERE former_holders IS NOT NULL`);
  }

  async down(runner: QueryRunner): Promise<void> {
    await runner.query('ALTER TABLE seat DROP COLUMN offered_by_umpire, DROP COLUMN former_holders');
  }
}
