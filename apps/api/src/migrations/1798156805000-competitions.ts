import type { MigrationInterface, QueryRunner } from 'typeorm';

// References within a club are checked at the commit, so that its rows can be deleted in any order.
const TABLES = `
  CREATE TABLE competition (
    id uuid PRIMARY KEY,
    club_id uuid NOT NULL REFERENCES club ON DELETE CASCADE,
    created_at timestamptz NOT NULL,
    version integer NOT NULL,
    name text NOT NULL,
    description text NOT NULL,
    venue text NOT NULL,
    starts_at timestamptz,
    visibility text NOT NULL,
    ruleset text NOT NULL,
    status text NOT NULL CHECK (status IN ('draft', 'open', 'running', 'finished')),
    settings json NOT NULL,
    arrangements json NOT NULL,
    seed integer NOT NULL,
    check_in_open boolean NOT NULL,
    view_key text NOT NULL,
    hall_key text NOT NULL
  );
  CREATE INDEX competition_by_club ON competition (club_id, created_at, id);

  CREATE TABLE competition_scenario (
    competition_id uuid REFERENCES competition ON DELETE CASCADE,
    saved_id text,
    text text NOT NULL,
    pack text,
    PRIMARY KEY (competition_id, saved_id)
  );

  CREATE TABLE entrant (
    id uuid PRIMARY KEY,
    competition_id uuid NOT NULL REFERENCES competition ON DELETE CASCADE,
    player_id uuid NOT NULL REFERENCES player DEFERRABLE INITIALLY DEFERRED,
    position integer NOT NULL,
    club text,
    side text,
    rating double precision,
    division integer NOT NULL,
    dropped boolean NOT NULL,
    checked_in boolean NOT NULL,
    key text NOT NULL,
    key_taken boolean NOT NULL,
    place integer,
    CONSTRAINT entrant_once UNIQUE (competition_id, player_id)
  );
  CREATE INDEX entrant_by_player ON entrant (player_id);

  CREATE TABLE competition_round (
    id uuid PRIMARY KEY,
    competition_id uuid NOT NULL REFERENCES competition ON DELETE CASCADE,
    number integer NOT NULL,
    name text NOT NULL,
    stage text NOT NULL,
    seeds json NOT NULL,
    seed integer NOT NULL,
    scenario json,
    published_at timestamptz,
    outdated boolean NOT NULL,
    starts_at timestamptz,
    deadline timestamptz,
    timer_ends_at timestamptz,
    timer_left_ms integer,
    CONSTRAINT round_once UNIQUE (competition_id, number)
  );

  CREATE TABLE game (
    id uuid PRIMARY KEY,
    competition_id uuid NOT NULL,
    round integer NOT NULL,
    number integer NOT NULL,
    first_id uuid NOT NULL REFERENCES entrant DEFERRABLE INITIALLY DEFERRED,
    second_id uuid REFERENCES entrant DEFERRABLE INITIALLY DEFERRED,
    table_number integer,
    result json,
    source text,
    decided_at timestamptz,
    claim json,
    claimed_by text,
    claimed_at timestamptz,
    dispute_note text,
    ready json NOT NULL,
    time_called text,
    battle_id uuid UNIQUE REFERENCES battle,
    awaits_battle boolean NOT NULL,
    FOREIGN KEY (competition_id, round) REFERENCES competition_round (competition_id, number) ON DELETE CASCADE,
    CONSTRAINT game_once UNIQUE (competition_id, round, number)
  );
  CREATE INDEX game_by_first ON game (first_id);
  CREATE INDEX game_by_second ON game (second_id);
  CREATE INDEX game_unfinished ON game (competition_id) WHERE result IS NULL AND second_id IS NOT NULL;
  CREATE INDEX game_awaiting_battle ON game (battle_id) WHERE awaits_battle;
`;

export class Competitions implements MigrationInterface {
  readonly name = 'Competitions1798156805000';

  async up(runner: QueryRunner): Promise<void> {
    await runner.query(TABLES);
  }

  down(): Promise<void> {
    return Promise.reject(new Error('This migration cannot be undone: that would delete every result.'));
  }
}
