import type { MigrationInterface, QueryRunner } from 'typeorm';

const TABLES = `
  CREATE TABLE account (
    guest_id uuid PRIMARY KEY REFERENCES guest ON DELETE CASCADE,
    username text NOT NULL CONSTRAINT username_once UNIQUE,
    password_hash text NOT NULL,
    is_administrator boolean NOT NULL DEFAULT false,
    created_at timestamptz NOT NULL DEFAULT date_trunc('milliseconds', now())
  );

  ALTER TABLE credential
    ADD id uuid NOT NULL UNIQUE DEFAULT gen_random_uuid(),
    ADD kind text NOT NULL DEFAULT 'guest',
    ADD label text,
    ADD created_at timestamptz NOT NULL DEFAULT now(),
    ADD expires_at timestamptz;
  CREATE INDEX credential_by_guest ON credential (guest_id);
  CREATE INDEX chat_message_by_guest ON chat_message (guest_id);

  CREATE TABLE one_time_link (
    id uuid PRIMARY KEY,
    token_hash text NOT NULL UNIQUE,
    purpose text NOT NULL,
    issuer_id uuid REFERENCES account ON DELETE CASCADE,
    account_id uuid REFERENCES account ON DELETE CASCADE,
    club_id uuid,
    player_id uuid,
    role text,
    created_at timestamptz NOT NULL,
    expires_at timestamptz NOT NULL
  );
  CREATE INDEX link_by_issuer ON one_time_link (issuer_id);
  CREATE INDEX link_by_club ON one_time_link (club_id);
  CREATE INDEX link_by_player ON one_time_link (player_id);

  -- The guests that an account has taken over, by whose ids logs still know it.
  ALTER TABLE guest ADD former_ids uuid[] NOT NULL DEFAULT '{}';

  CREATE TABLE throttle (key text PRIMARY KEY, attempts integer NOT NULL, expires_at timestamptz NOT NULL);
`;

export class Accounts implements MigrationInterface {
  readonly name = 'Accounts1798156801000';

  async up(runner: QueryRunner): Promise<void> {
    await runner.query(TABLES);
  }

  down(): Promise<void> {
    return Promise.reject(new Error('This migration cannot be undone: that would delete every account.'));
  }
}
