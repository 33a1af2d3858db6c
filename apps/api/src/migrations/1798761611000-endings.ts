import type { MigrationInterface, QueryRunner } from 'typeorm';

// An ending is a change that takes access away. Triggers record each, so that a restore can repeat it.

// The newest ending of each kind for a row. Without `new_values` the row was deleted. `at` is in microseconds.
// A trigger's arguments are SQL for the key and the new values, in which `$1` is the old row and `$2` the new.
const TABLE = `
  CREATE TABLE ending (
    table_name text,
    key jsonb,
    kind text,
    new_values jsonb,
    at bigint NOT NULL DEFAULT extract(epoch FROM clock_timestamp()) * 1000000,
    PRIMARY KEY (table_name, key, kind)
  );
  CREATE INDEX ending_by_time ON ending (at);

  CREATE FUNCTION record_ending() RETURNS trigger LANGUAGE plpgsql AS $$
    BEGIN
      EXECUTE format('INSERT INTO ending VALUES (%L, %s, %L, %s) ON CONFLICT (table_name, key, kind)
                      DO UPDATE SET new_values = excluded.new_values, at = excluded.at',
        TG_TABLE_NAME, TG_ARGV[0], TG_NAME, TG_ARGV[1]) USING OLD, NEW;
      RETURN NULL;
    END
  $$`;

function objectOf(row: '$1' | '$2', columns: string): string {
  const pairs = columns.split(', ').map((column) => `'${column}', (${row}).${column}`);
  return `jsonb_build_object(${pairs.join(', ')})`;
}

function recording(key: string, values: string): string {
  return `EXECUTE FUNCTION record_ending($key$${objectOf('$1', key)}$key$, $values$${values}$values$)`;
}

/** Not what goes with its parent: a restore that brings back a deleted club must bring back its members. */
function onDelete(table: string, key: string, condition = 'true'): string {
  return `CREATE TRIGGER deleted AFTER DELETE ON ${table} FOR EACH ROW
    WHEN (pg_trigger_depth() = 0 AND ${condition}) ${recording(key, 'NULL')}`;
}

function onChange(
  table: string,
  key: string,
  columns: string,
  { condition = 'true', values = objectOf('$2', columns) } = {},
): string {
  const [before, after] = ['OLD', 'NEW'].map((row) => columns.replace(/\w+/g, `${row}.$&::text`));
  return `CREATE TRIGGER ${columns.split(',')[0]}_changed AFTER UPDATE OF ${columns} ON ${table} FOR EACH ROW
    WHEN ((${before}) IS DISTINCT FROM (${after}) AND ${condition}) ${recording(key, values)}`;
}

const IS_UNEXPIRED = `coalesce(OLD.expires_at, 'infinity') > now()`;

// Accounts' sessions are left out, since a restore ends them all.
const TRIGGERS = [
  onDelete('credential', 'token_hash', `OLD.kind <> 'session' AND ${IS_UNEXPIRED}`),
  onChange('credential', 'token_hash', 'expires_at', { condition: 'NEW.expires_at <= now()' }),
  onDelete('one_time_link', 'id', IS_UNEXPIRED),
  onChange('guest', 'id', 'recovery_hash', { condition: 'OLD.recovery_hash IS NOT NULL' }),
  onChange('account', 'guest_id', 'password_hash'),
  onChange('account', 'guest_id', 'is_administrator'),
  onChange('account', 'guest_id', 'calendar_salt'),
  onDelete('membership', 'club_id, guest_id, created_at'),
  onChange('membership', 'club_id, guest_id', 'role'),
  onChange('player', 'id, guest_id', 'guest_id, former_guest_id', {
    condition: 'pg_trigger_depth() = 0 AND OLD.guest_id IS NOT NULL AND NEW.guest_id IS NULL',
  }),
  onChange('club', 'id', 'is_public'),
  onChange('battle', 'id', 'spectator_salt'),
  onChange('battle', 'id', 'visibility', {
    condition: `OLD.visibility <> 'private'`,
    // In the backup it may be in another club.
    values: `jsonb_build_object('visibility',
      CASE WHEN ($1).club_id IS DISTINCT FROM ($2).club_id THEN 'private' ELSE ($2).visibility END)`,
  }),
  onChange('seat', 'battle_id, seat', 'invitation_hash', {
    condition: 'OLD.invitation_hash IS NOT NULL',
    // A later invitation may be to a seat that is in another state in the backup.
    values: `jsonb_build_object('invitation_hash', NULL, 'offer', NULL)`,
  }),
  onChange('competition', 'id', 'hall_key'),
  onChange('competition', 'id', 'widget_key'),
  onChange('competition', 'id', 'secret'),
  onChange('competition', 'id', 'plain_key_holders'),
  onChange('competition', 'id', 'claims_open'),
  onChange('competition', 'id', 'visibility'),
  onChange('entrant', 'id', 'key, key_taken, hall_claim'),
  onDelete('webhook', 'id'),
  onChange('webhook', 'id', 'url, format'),
  onChange('webhook', 'id', 'secret, old_secret, old_secret_until'),
];

export class Endings implements MigrationInterface {
  readonly name = 'Endings1798761611000';

  async up(runner: QueryRunner): Promise<void> {
    await runner.query([TABLE, ...TRIGGERS].join(';\n'));
  }

  down(): Promise<void> {
    return Promise.reject(new Error('This migration cannot be undone: a restore would bring back access.'));
  }
}
