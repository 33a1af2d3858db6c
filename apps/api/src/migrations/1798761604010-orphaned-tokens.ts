import type { MigrationInterface, QueryRunner } from 'typeorm';

export class OrphanedTokens implements MigrationInterface {
  readonly name = 'OrphanedTokens1798761604010';

  async up(runner: QueryRunner): Promise<void> {
    await runner.query(
      `UPDATE credential SET expires_at = least(expires_at, now()) WHERE kind = 'club' AND NOT EXISTS (
         SELECT FROM membership WHERE club_id = credential.club_id AND guest_id = creator_id AND role = 'owner')`,
    );
  }

  down(): Promise<void> {
    return Promise.reject(new Error('This migration cannot be undone: ended tokens would work again.'));
  }
}
