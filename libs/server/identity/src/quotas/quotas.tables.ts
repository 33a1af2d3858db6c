import type { MigrationInterface, QueryRunner } from 'typeorm';
import type { Tables } from '../../../platform/src/common/feature';

class StorageUseTable implements MigrationInterface {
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

class AddressUseTable implements MigrationInterface {
  readonly name = 'AddressUse1798761611002';

  async up(runner: QueryRunner): Promise<void> {
    await runner.query(`
      ALTER TABLE storage_use ADD address_key text;
      CREATE UNLOGGED TABLE address_use (address_key text PRIMARY KEY, bytes bigint NOT NULL, expires_at timestamptz NOT NULL);
    `);
  }

  async down(runner: QueryRunner): Promise<void> {
    await runner.query('DROP TABLE address_use; ALTER TABLE storage_use DROP address_key');
  }
}

export const quotasTables: Tables = { entities: [], migrations: [StorageUseTable, AddressUseTable] };
