import type { MigrationInterface, QueryRunner } from 'typeorm';

export class IdempotencyKeyTable implements MigrationInterface {
  readonly name = 'IdempotencyKeys1798761607001';

  async up(runner: QueryRunner): Promise<void> {
    await runner.query(`
      CREATE TABLE idempotency_key (
        caller_hash text NOT NULL,
        key_hash text NOT NULL,
        fingerprint text NOT NULL,
        attempt uuid NOT NULL,
        guest_id uuid REFERENCES guest ON DELETE CASCADE,
        used_at timestamptz NOT NULL DEFAULT clock_timestamp(),
        is_finished boolean NOT NULL DEFAULT false,
        answer bytea,
        PRIMARY KEY (caller_hash, key_hash)
      );
      CREATE INDEX idempotency_key_by_guest ON idempotency_key (guest_id);
    `);
  }

  async down(runner: QueryRunner): Promise<void> {
    await runner.query('DROP TABLE idempotency_key');
  }
}
