import type { MigrationInterface, QueryRunner } from 'typeorm';
import type { Tables } from '../common/feature';

class SpectatorKeys implements MigrationInterface {
  readonly name = 'SpectatorKeys1798156805500';

  async up(runner: QueryRunner): Promise<void> {
    // A random UUID in base64url, which keeps a QR code small.
    await runner.query(`
      ALTER TABLE battle ADD COLUMN spectator_key text NOT NULL
        DEFAULT translate(encode(uuid_send(gen_random_uuid()), 'base64'), '+/=', '-_')
    `);
  }

  async down(runner: QueryRunner): Promise<void> {
    await runner.query('ALTER TABLE battle DROP COLUMN spectator_key');
  }
}

export const spectatorKeyTables: Tables = { entities: [], migrations: [SpectatorKeys] };
