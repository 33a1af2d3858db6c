import type { MigrationInterface, QueryRunner } from 'typeorm';

export class AddressUseTable implements MigrationInterface {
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
