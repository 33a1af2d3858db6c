import type { MigrationInterface, QueryRunner } from 'typeorm';

export class TimeCalls implements MigrationInterface {
  readonly name = 'TimeCalls1798156809000';

  async up(runner: QueryRunner): Promise<void> {
    await runner.query(`
      CREATE TABLE owed_time_call (
        battle_id uuid REFERENCES battle ON DELETE CASCADE,
        call text CHECK (call IN ('now', 'afterTurn')),
        PRIMARY KEY (battle_id, call)
      )`);
  }

  async down(runner: QueryRunner): Promise<void> {
    await runner.query('DROP TABLE owed_time_call');
  }
}
