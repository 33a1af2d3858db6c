import type { MigrationInterface, QueryRunner } from 'typeorm';

export class SetAsideAndUnlisted implements MigrationInterface {
  readonly name = 'SetAsideAndUnlisted1798761605001';

  async up(runner: QueryRunner): Promise<void> {
    await runner.query(
      'ALTER TABLE battle ADD set_aside boolean NOT NULL DEFAULT false, ADD unlisted boolean NOT NULL DEFAULT false',
    );
  }

  async down(runner: QueryRunner): Promise<void> {
    await runner.query('ALTER TABLE battle DROP COLUMN set_aside, DROP COLUMN unlisted');
  }
}
