import type { MigrationInterface, QueryRunner } from 'typeorm';

export class NoteTable implements MigrationInterface {
  readonly name = 'Notes1798156803000';

  async up(runner: QueryRunner): Promise<void> {
    await runner.query(`
      CREATE TABLE note (
  id uuid PRIMARY KEY,
  battle_id uuid NOT NULL REFERENCES battle,
  seq integer NOT NULL,
  guest_id uuid NOT NULL REFERENCES guest ON DELETE CASCADE,
  seat text,
  imported boolean NOT NULL,
  imported_name text,
  created_at timestamptz NOT NULL,
        shared boolean NOT NULL,
        text text NOT NULL,
        arrows json NOT NULL
      );
      CREATE INDEX note_by_battle ON note (battle_id, created_at);
      CREATE INDEX note_by_guest ON note (guest_id);
    `);
  }

  async down(runner: QueryRunner): Promise<void> {
    await runner.query('DROP TABLE note');
  }
}
