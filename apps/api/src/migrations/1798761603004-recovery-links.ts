import type { MigrationInterface, QueryRunner } from 'typeorm';

export class RecoveryLinks implements MigrationInterface {
  readonly name = 'RecoveryLinks1798761603004';

  async up(runner: QueryRunner): Promise<void> {
    await runner.query('ALTER TABLE guest ADD recovery_hash text UNIQUE');
  }

  async down(runner: QueryRunner): Promise<void> {
    await runner.query('ALTER TABLE guest DROP COLUMN recovery_hash');
  }
}
