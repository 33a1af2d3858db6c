import type { MigrationInterface, QueryRunner } from 'typeorm';

const TABLES = `
  CREATE TABLE club (
    id uuid PRIMARY KEY,
    name text NOT NULL,
    description text NOT NULL,
    is_public boolean NOT NULL,
    is_sample boolean NOT NULL,
    created_at timestamptz NOT NULL
  );

  CREATE TABLE membership (
    club_id uuid REFERENCES club ON DELETE CASCADE,
    guest_id uuid REFERENCES account ON DELETE CASCADE,
    role text NOT NULL CHECK (role IN ('owner', 'organiser', 'member')),
    sponsored boolean NOT NULL DEFAULT false,
    created_at timestamptz NOT NULL,
    PRIMARY KEY (club_id, guest_id)
  );
  CREATE INDEX membership_by_guest ON membership (guest_id);

  CREATE TABLE player (
    id uuid PRIMARY KEY,
    club_id uuid NOT NULL REFERENCES club ON DELETE CASCADE,
    name text NOT NULL,
    name_key text NOT NULL,
    home_club text,
    starting_rating double precision,
    guest_id uuid REFERENCES guest ON DELETE SET NULL,
    former_guest_id uuid REFERENCES guest ON DELETE SET NULL,
    created_at timestamptz NOT NULL,
    CONSTRAINT player_name_once UNIQUE (club_id, name_key),
    CONSTRAINT player_once UNIQUE (guest_id, club_id)
  );
  CREATE INDEX player_by_former_guest ON player (former_guest_id);

  CREATE TABLE audit_entry (
    club_id uuid NOT NULL REFERENCES club ON DELETE CASCADE,
    id uuid PRIMARY KEY,
    actor_id uuid REFERENCES guest ON DELETE SET NULL,
    by_server boolean NOT NULL,
    action text NOT NULL,
    summary text NOT NULL,
    reason text,
    subject_id uuid,
    created_at timestamptz NOT NULL
  );
  CREATE INDEX audit_by_club ON audit_entry (club_id, created_at, id);
  CREATE INDEX audit_by_actor ON audit_entry (actor_id);

  ALTER TABLE battle ADD FOREIGN KEY (club_id) REFERENCES club ON DELETE SET NULL;
  ALTER TABLE one_time_link
    ADD FOREIGN KEY (club_id) REFERENCES club ON DELETE CASCADE,
    ADD FOREIGN KEY (player_id) REFERENCES player ON DELETE CASCADE;
`;

export class Clubs implements MigrationInterface {
  readonly name = 'Clubs1798156802000';

  async up(runner: QueryRunner): Promise<void> {
    await runner.query(TABLES);
  }

  down(): Promise<void> {
    return Promise.reject(new Error('This migration cannot be undone: that would delete every club.'));
  }
}
