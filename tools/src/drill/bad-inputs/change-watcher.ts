import pg from 'pg';

/**
 * A refused request may still count a wrong password, or leave a snapshot of what it read. Storage is measured, and
 * earlier inputs' notices are filed, at any time.
 */
const UNWATCHED = ['throttle', 'snapshot', 'storage_use', 'address_use', 'queued_notice', 'notification'];

/** The clock of a battle that an earlier input created may run out at any moment. */
const TIME_OUT = 'a time-out';
const WRITTEN_BY_TIME_OUT = [TIME_OUT, 'entry', 'battle'];

const WATCH = `
  CREATE SCHEMA drill;
  CREATE UNLOGGED TABLE drill.change (name text);
  CREATE FUNCTION drill.note() RETURNS trigger LANGUAGE plpgsql AS
    $$ BEGIN
      INSERT INTO drill.change VALUES
        (CASE WHEN TG_TABLE_NAME = 'entry' AND to_json(NEW)->'order'->>'type' = 'TimeOut' THEN '${TIME_OUT}' ELSE TG_TABLE_NAME END);
      RETURN NULL;
    END $$`;

/** Knows which tables were changed, by a trigger on each. A change that is rolled back takes its note with it. */
export class ChangeWatcher {
  private constructor(private readonly client: pg.Client) {}

  static async watch(databaseUrl: string): Promise<ChangeWatcher> {
    const client = new pg.Client(databaseUrl);
    await client.connect();
    await client.query(WATCH);
    const { rows } = await client.query<{ name: string }>(
      `SELECT quote_ident(tablename) AS name FROM pg_tables WHERE schemaname = 'public' AND tablename <> ALL($1)`,
      [UNWATCHED],
    );
    for (const { name } of rows) {
      await client.query(`CREATE TRIGGER drill AFTER INSERT OR UPDATE OR DELETE ON ${name}
        FOR EACH ROW EXECUTE FUNCTION drill.note()`);
    }
    return new ChangeWatcher(client);
  }

  /** The tables that have changed since it was last asked. */
  async changed(): Promise<string[]> {
    const text = 'DELETE FROM drill.change RETURNING name';
    const { rows } = await this.client.query<{ name: string }>({ name: 'changed', text });
    const names = [...new Set(rows.map(({ name }) => name))];
    return names.includes(TIME_OUT) ? names.filter((name) => !WRITTEN_BY_TIME_OUT.includes(name)) : names;
  }

  close(): Promise<void> {
    return this.client.end();
  }
}
