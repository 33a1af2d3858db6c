import type { MigrationInterface, QueryRunner } from 'typeorm';

// The triggers record endings, so that a restore brings back neither a used code nor an address that was given up.
const COLUMNS = `
  ALTER TABLE account
    ADD recovery_hashes text[] NOT NULL DEFAULT '{}',
    ADD email text,
    ADD unconfirmed_email text,
    ADD confirmation_hash text,
    ADD confirmation_expires_at timestamptz;
  CREATE INDEX account_by_email ON account (lower(email)) WHERE email IS NOT NULL;
  CREATE INDEX account_by_confirmation ON account (confirmation_hash) WHERE confirmation_hash IS NOT NULL;

  CREATE TRIGGER recovery_hashes_changed AFTER UPDATE OF recovery_hashes ON account FOR EACH ROW
    WHEN (OLD.recovery_hashes <> NEW.recovery_hashes)
    EXECUTE FUNCTION record_ending($$jsonb_build_object('guest_id', ($1).guest_id)$$,
      $$jsonb_build_object('recovery_hashes', ($2).recovery_hashes)$$);
  CREATE TRIGGER email_changed AFTER UPDATE OF email ON account FOR EACH ROW
    WHEN (OLD.email IS NOT NULL AND OLD.email IS DISTINCT FROM NEW.email)
    EXECUTE FUNCTION record_ending($$jsonb_build_object('guest_id', ($1).guest_id)$$,
      $$jsonb_build_object('email', NULL)$$)`;

export class AccountRecovery implements MigrationInterface {
  readonly name = 'AccountRecovery1798934407001';

  async up(runner: QueryRunner): Promise<void> {
    await runner.query(COLUMNS);
  }

  down(): Promise<void> {
    return Promise.reject(new Error('This migration cannot be undone: that would delete every address.'));
  }
}
