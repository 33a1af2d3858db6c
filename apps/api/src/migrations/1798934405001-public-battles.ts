import type { MigrationInterface, QueryRunner } from 'typeorm';

// It leaves `progress` out, so that storing an order need not write to it.
export class PublicBattles implements MigrationInterface {
  readonly name = 'PublicBattles1798934405001';

  async up(runner: QueryRunner): Promise<void> {
    await runner.query(
      `CREATE INDEX public_battle_by_age ON battle (created_at, id) WHERE visibility = 'public'`,
    );
  }

  async down(runner: QueryRunner): Promise<void> {
    await runner.query('DROP INDEX public_battle_by_age');
  }
}
