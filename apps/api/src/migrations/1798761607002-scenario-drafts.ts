import type { MigrationInterface, QueryRunner } from 'typeorm';

export class DraftTable implements MigrationInterface {
  readonly name = 'ScenarioDrafts1798761607002';

  async up(runner: QueryRunner): Promise<void> {
    await runner.query(`
      CREATE TABLE scenario_draft (
        guest_id uuid NOT NULL REFERENCES guest ON DELETE CASCADE,
        id text NOT NULL,
        edited_at timestamptz NOT NULL,
        content text NOT NULL,
        PRIMARY KEY (guest_id, id)
      )`);
  }

  async down(runner: QueryRunner): Promise<void> {
    await runner.query('DROP TABLE scenario_draft');
  }
}
