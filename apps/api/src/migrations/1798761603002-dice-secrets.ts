import type { MigrationInterface, QueryRunner } from 'typeorm';

export class DiceSecrets implements MigrationInterface {
  readonly name = 'DiceSecrets1798761603002';

  async up(runner: QueryRunner): Promise<void> {
    await runner.query('ALTER TABLE battle ADD dice_secret text');
  }

  down(): Promise<void> {
    return Promise.reject(
      new Error('This migration cannot be undone: restored battles would lose their dice.'),
    );
  }
}
