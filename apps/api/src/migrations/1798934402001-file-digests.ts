import type { MigrationInterface, QueryRunner } from 'typeorm';

export class FileDigests implements MigrationInterface {
  readonly name = 'FileDigests1798934402001';

  async up(runner: QueryRunner): Promise<void> {
    await runner.query('ALTER TABLE battle ADD COLUMN file_digest text');
  }

  async down(runner: QueryRunner): Promise<void> {
    await runner.query('ALTER TABLE battle DROP COLUMN file_digest');
  }
}
