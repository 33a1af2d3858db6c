import type { MigrationInterface, QueryRunner } from 'typeorm';

export class StorageUseTable implements MigrationInterface {
  readonly name = 'StorageUse1798761602001';

  /** Unlogged, and so in no backup: all of it can be measured again. */
  async up(runner: QueryRunner): Promise<void> {
    await runner.query(`
      CREATE UNLOGGED TABLE storage_use (
        id uuid PRIMARY KEY,
        payer_id uuid,
        of_visitor boolean NOT NULL,
        bytes bigint NOT NULL
      );
      CREATE INDEX storage_use_by_payer ON storage_use (payer_id);
    `);
  }

  async down(runner: QueryRunner): Promise<void> {
    await runner.query('DROP TABLE storage_use');
  }
}
