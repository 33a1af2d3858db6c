import type { MigrationInterface, QueryRunner } from 'typeorm';

export class PublicBattles implements MigrationInterface {
  readonly name = 'PublicBattles1798934405001';

  async up(runner: QueryRunner): Promise<void> {
    // Whoever made a battle public until now agreed only that those with its address could watch.
    await runner.query('ALTER TABLE battle ADD by_address_only boolean NOT NULL DEFAULT true');
    await runner.query('ALTER TABLE battle ALTER by_address_only SET DEFAULT false');
    // It leaves `progress` out, so that storing an order need not write to it.
    await runner.query(
      `CREATE INDEX public_battle_by_age ON battle (created_at, id) WHERE visibility = 'public'`,
    );
  }

  async down(runner: QueryRunner): Promise<void> {
    await runner.query('DROP INDEX public_battle_by_age');
    await runner.query('ALTER TABLE battle DROP by_address_only');
  }
}
