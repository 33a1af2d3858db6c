import type { MigrationInterface, QueryRunner } from 'typeorm';

export class SeatOffers implements MigrationInterface {
  readonly name = 'SeatOffers1798761603001';

  async up(runner: QueryRunner): Promise<void> {
    await runner.query("ALTER TABLE seat ADD offer text CHECK (offer IN ('handedOver', 'offeredAgain'))");
  }

  async down(runner: QueryRunner): Promise<void> {
    await runner.query('ALTER TABLE seat DROP COLUMN offer');
  }
}
