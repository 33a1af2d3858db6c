import type { MigrationInterface, QueryRunner } from 'typeorm';

// Notes which transaction last wrote each row that a competition is made of, so that a process can bring its copy up to
// date. A note is written only by whoever has locked its source, and has no foreign key, so it makes nobody wait.
const TABLE = `
  CREATE TABLE competition_write (
    row_id uuid,
    source text,
    scope_id uuid NOT NULL,
    xid xid8 NOT NULL,
    PRIMARY KEY (row_id, source)
  );
  CREATE INDEX competition_write_by_scope ON competition_write (scope_id, xid);
  CREATE INDEX entrant_by_key ON entrant (competition_id, key);
  CREATE INDEX entrant_by_claim ON entrant (competition_id, (hall_claim->>'keyHash'))`;

function noting(name: string, select: string, first = ''): string {
  return `CREATE FUNCTION ${name}() RETURNS trigger LANGUAGE plpgsql AS $$
    BEGIN
      ${first}
      INSERT INTO competition_write (xid, row_id, source, scope_id) SELECT pg_current_xact_id(), ${select}
        ON CONFLICT (row_id, source) DO UPDATE SET xid = excluded.xid;
      RETURN NULL;
    END
  $$`;
}

const FUNCTIONS = [
  noting(
    'note_competition_write',
    'NEW.id, TG_TABLE_NAME, id FROM competition WHERE id = NEW.competition_id',
    `IF TG_OP = 'DELETE' THEN NEW := OLD; END IF;`,
  ),
  noting('note_player_write', `NEW.id, 'player', id FROM club WHERE id = NEW.club_id`),
  noting('note_battle_write', `id, 'battle', competition_id FROM game WHERE battle_id = NEW.id`),
  noting(
    'note_seat_write',
    `id, 'seat ' || NEW.seat, competition_id FROM game WHERE battle_id = NEW.battle_id`,
  ),
  `CREATE FUNCTION forget_competition_writes() RETURNS trigger LANGUAGE plpgsql AS $$
    BEGIN
      DELETE FROM competition_write WHERE scope_id = OLD.id;
      RETURN NULL;
    END
  $$`,
];

const TRIGGERS = [
  ...['entrant', 'competition_round', 'game', 'team', 'team_match', 'waiting_entry'].map(
    (table) => `CREATE TRIGGER written AFTER INSERT OR UPDATE OR DELETE ON ${table}
      FOR EACH ROW EXECUTE FUNCTION note_competition_write()`,
  ),
  `CREATE TRIGGER written AFTER UPDATE OF name, guest_id, former_guest_id ON player
    FOR EACH ROW EXECUTE FUNCTION note_player_write()`,
  `CREATE TRIGGER added AFTER INSERT ON player
    FOR EACH ROW WHEN (NEW.guest_id IS NOT NULL) EXECUTE FUNCTION note_player_write()`,
  `CREATE TRIGGER written AFTER UPDATE OF progress, secret, spectator_salt ON battle FOR EACH ROW
    WHEN (NEW.club_id IS NOT NULL AND (OLD.progress->>'phase', OLD.secret, OLD.spectator_salt)
      IS DISTINCT FROM (NEW.progress->>'phase', NEW.secret, NEW.spectator_salt))
    EXECUTE FUNCTION note_battle_write()`,
  `CREATE TRIGGER written AFTER UPDATE OF claimed ON seat
    FOR EACH ROW WHEN (OLD.claimed <> NEW.claimed) EXECUTE FUNCTION note_seat_write()`,
  ...['competition', 'club'].map(
    (table) => `CREATE TRIGGER forgotten AFTER DELETE ON ${table}
      FOR EACH ROW EXECUTE FUNCTION forget_competition_writes()`,
  ),
];

export class CompetitionWrites implements MigrationInterface {
  readonly name = 'CompetitionWrites1798934408001';

  async up(runner: QueryRunner): Promise<void> {
    await runner.query([TABLE, ...FUNCTIONS, ...TRIGGERS].join(';\n'));
  }

  async down(runner: QueryRunner): Promise<void> {
    await runner.query(`
      DROP FUNCTION note_competition_write, note_player_write, note_battle_write, note_seat_write,
        forget_competition_writes CASCADE;
      DROP INDEX entrant_by_key, entrant_by_claim;
      DROP TABLE competition_write`);
  }
}
