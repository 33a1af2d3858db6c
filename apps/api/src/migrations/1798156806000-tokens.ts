import type { MigrationInterface, QueryRunner } from 'typeorm';

/** Tokens are rows of `credential`, so that any request is identified by one look-up. */
const CHANGES = `
  ALTER TABLE credential
    ALTER guest_id DROP NOT NULL,
    ALTER created_at SET DEFAULT date_trunc('milliseconds', now()),
    ADD club_id uuid REFERENCES club ON DELETE CASCADE,
    ADD creator_id uuid REFERENCES guest ON DELETE SET NULL,
    ADD scopes text[],
    ADD hint text,
    ADD last_used_at timestamptz;
  CREATE INDEX credential_by_club ON credential (club_id) WHERE club_id IS NOT NULL;
  CREATE INDEX credential_by_creator ON credential (creator_id) WHERE creator_id IS NOT NULL;

  UPDATE credential SET kind = CASE WHEN battle_id IS NULL THEN 'person' ELSE 'seat' END,
    scopes = '{read,play}', hint = '', created_at = date_trunc('milliseconds', created_at)
  WHERE kind = 'token' OR battle_id IS NOT NULL;

  ALTER TABLE credential
    ADD CONSTRAINT credential_has_one_holder CHECK (num_nonnulls(guest_id, club_id) = 1),
    ADD CONSTRAINT token_has_scopes CHECK ((kind IN ('guest', 'session')) = (scopes IS NULL));

  ALTER TABLE audit_entry ADD token_name text;
`;

export class Tokens implements MigrationInterface {
  readonly name = 'Tokens1798156806000';

  async up(runner: QueryRunner): Promise<void> {
    await runner.query(CHANGES);
  }

  down(): Promise<void> {
    return Promise.reject(new Error('This migration cannot be undone: tokens would lose their limits.'));
  }
}
