import type { MigrationInterface, QueryRunner } from 'typeorm';

// Columns that hold the domain's values are json, not jsonb, which would reorder their keys.
const TABLES = `
  CREATE TABLE installation (id uuid PRIMARY KEY DEFAULT gen_random_uuid());
  INSERT INTO installation DEFAULT VALUES;

  CREATE TABLE guest (
    id uuid PRIMARY KEY,
    name text,
    created_at timestamptz NOT NULL DEFAULT now()
  );

  CREATE TABLE battle (
    id uuid PRIMARY KEY,
    creator_id uuid REFERENCES guest ON DELETE SET NULL,
    created_at timestamptz NOT NULL,
    ruleset text NOT NULL,
    secret text NOT NULL,
    terms json NOT NULL,
    imported boolean NOT NULL,
    visibility text NOT NULL CHECK (visibility IN ('private', 'club', 'public')),
    club_id uuid,
    parent json,
    bot_pace integer NOT NULL,
    progress json NOT NULL,
    due_at timestamptz,
    chat_seq integer NOT NULL DEFAULT 0
  );
  CREATE INDEX battle_by_creator ON battle (creator_id);
  CREATE INDEX battle_by_club ON battle (club_id, created_at) WHERE club_id IS NOT NULL;
  CREATE INDEX battle_by_due_time ON battle (due_at) WHERE due_at IS NOT NULL;

  CREATE TABLE seat (
    battle_id uuid REFERENCES battle,
    seat text,
    guest_id uuid REFERENCES guest ON DELETE SET NULL,
    bot text,
    imported_name text,
    invitation_hash text UNIQUE,
    claimed boolean NOT NULL,
    PRIMARY KEY (battle_id, seat)
  );
  CREATE INDEX seat_by_guest ON seat (guest_id);

  CREATE TABLE credential (
    token_hash text PRIMARY KEY,
    guest_id uuid NOT NULL REFERENCES guest ON DELETE CASCADE,
    battle_id uuid,
    seat text,
    FOREIGN KEY (battle_id, seat) REFERENCES seat,
    UNIQUE (battle_id, seat)
  );

  CREATE TABLE entry (
    battle_id uuid REFERENCES battle,
    seq integer CHECK (seq > 0),
    seat text,
    at bigint NOT NULL,
    "order" json NOT NULL,
    answers json NOT NULL,
    draws json NOT NULL,
    events json NOT NULL,
    waiting_for json NOT NULL,
    salt text NOT NULL,
    hash text NOT NULL,
    request_hash text,
    CONSTRAINT entry_once PRIMARY KEY (battle_id, seq)
  );
  CREATE UNIQUE INDEX request_once ON entry (battle_id, request_hash) WHERE request_hash IS NOT NULL;

  CREATE FUNCTION refuse_log_change() RETURNS trigger LANGUAGE plpgsql AS $$
    BEGIN RAISE EXCEPTION 'The log is immutable: % is not allowed', TG_OP; END
  $$;
  CREATE TRIGGER entry_is_immutable BEFORE UPDATE OR DELETE OR TRUNCATE ON entry
    FOR EACH STATEMENT EXECUTE FUNCTION refuse_log_change();
  ALTER TABLE entry ENABLE ALWAYS TRIGGER entry_is_immutable;

  CREATE TABLE snapshot (
    battle_id uuid REFERENCES battle,
    fold_version text,
    seq integer,
    battle json NOT NULL,
    PRIMARY KEY (battle_id, fold_version, seq)
  );

  CREATE TABLE reason (
    battle_id uuid REFERENCES battle,
    seq integer,
    text text NOT NULL,
    PRIMARY KEY (battle_id, seq)
  );

  CREATE TABLE chat_message (
    battle_id uuid REFERENCES battle,
    seq integer,
    guest_id uuid NOT NULL REFERENCES guest ON DELETE CASCADE,
    seat text NOT NULL,
    text text NOT NULL,
    sent_at timestamptz NOT NULL,
    PRIMARY KEY (battle_id, seq)
  );

  CREATE TABLE saved_scenario (
    id uuid PRIMARY KEY,
    guest_id uuid NOT NULL REFERENCES guest ON DELETE CASCADE,
    created_at timestamptz NOT NULL,
    saved_at timestamptz NOT NULL,
    briefing json NOT NULL,
    text text NOT NULL,
    pack text
  );
  CREATE INDEX saved_scenario_by_guest ON saved_scenario (guest_id, created_at);
`;

export class FirstTables implements MigrationInterface {
  /** TypeORM orders migrations by the time at the end of their names. */
  readonly name = 'FirstTables1798156800000';

  async up(runner: QueryRunner): Promise<void> {
    await runner.query(TABLES);
  }

  down(): Promise<void> {
    return Promise.reject(new Error('The first migration cannot be undone: that would delete every log.'));
  }
}
