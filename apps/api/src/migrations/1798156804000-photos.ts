import type { MigrationInterface, QueryRunner } from 'typeorm';

export class PhotoTable implements MigrationInterface {
  readonly name = 'Photos1798156804000';

  async up(runner: QueryRunner): Promise<void> {
    await runner.query(`
      CREATE TABLE photo (
  id uuid PRIMARY KEY,
  battle_id uuid NOT NULL REFERENCES battle,
  seq integer NOT NULL,
  guest_id uuid NOT NULL REFERENCES guest ON DELETE CASCADE,
  seat text,
  imported boolean NOT NULL,
  imported_name text,
  created_at timestamptz NOT NULL,
        caption text NOT NULL,
        type text NOT NULL,
        width integer NOT NULL,
        height integer NOT NULL,
        bytes bytea NOT NULL
      );
      CREATE INDEX photo_by_battle ON photo (battle_id, created_at);
      CREATE INDEX photo_by_guest ON photo (guest_id);
    `);
  }

  async down(runner: QueryRunner): Promise<void> {
    await runner.query('DROP TABLE photo');
  }
}
