import type { MigrationInterface, QueryRunner } from 'typeorm';

const TABLES = `
  CREATE TABLE challenge (
    id uuid PRIMARY KEY,
    from_id uuid REFERENCES guest ON DELETE CASCADE,
    to_id uuid REFERENCES guest ON DELETE CASCADE,
    club_id uuid REFERENCES club ON DELETE CASCADE,
    rematch_of uuid REFERENCES battle ON DELETE CASCADE,
    battle_id uuid REFERENCES battle ON DELETE CASCADE,
    on_board boolean NOT NULL,
    status text NOT NULL,
    terms json NOT NULL,
    setup json,
    message text NOT NULL,
    created_at timestamptz NOT NULL,
    changed_at timestamptz NOT NULL,
    expires_at timestamptz NOT NULL
  );
  CREATE INDEX challenge_by_sender ON challenge (from_id);
  CREATE INDEX challenge_by_recipient ON challenge (to_id);
  CREATE INDEX challenge_by_club ON challenge (club_id);
  CREATE INDEX challenge_by_battle ON challenge (battle_id);
  CREATE INDEX challenge_by_rematch ON challenge (rematch_of);
  CREATE INDEX challenge_still_open ON challenge (expires_at) WHERE status = 'open';
  CREATE UNIQUE INDEX rematch_once ON challenge (rematch_of) WHERE status IN ('open', 'accepted');

  CREATE TABLE friendly (
    id uuid PRIMARY KEY,
    club_id uuid NOT NULL REFERENCES club ON DELETE CASCADE,
    ruleset text NOT NULL,
    first_id uuid NOT NULL REFERENCES player DEFERRABLE INITIALLY DEFERRED,
    second_id uuid NOT NULL REFERENCES player DEFERRABLE INITIALLY DEFERRED,
    rated boolean NOT NULL,
    played_with json,
    starts_at timestamptz,
    place text,
    battle_id uuid UNIQUE REFERENCES battle ON DELETE SET NULL,
    first_says text,
    second_says text,
    stands_at timestamptz,
    outcome text,
    decided_at timestamptz,
    created_at timestamptz NOT NULL,
    CHECK (first_id <> second_id)
  );
  CREATE INDEX friendly_by_club ON friendly (club_id, created_at, id);
  CREATE INDEX friendly_by_first ON friendly (first_id);
  CREATE INDEX friendly_by_second ON friendly (second_id);
  CREATE INDEX friendly_undecided ON friendly (stands_at) WHERE outcome IS NULL;
`;

export class ChallengeTables implements MigrationInterface {
  readonly name = 'Challenges1798934406001';

  async up(runner: QueryRunner): Promise<void> {
    await runner.query(TABLES);
  }

  down(): Promise<void> {
    return Promise.reject(new Error('This migration cannot be undone: that would delete rated results.'));
  }
}
