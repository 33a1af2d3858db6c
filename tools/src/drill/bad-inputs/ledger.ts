import pg from 'pg';

/** A refused request may still count a wrong password, or leave a snapshot of what it read. */
const UNWATCHED = ['throttle', 'snapshot'];

const WATCH = `
  CREATE SCHEMA drill;
  CREATE UNLOGGED TABLE drill.change (name text);
  CREATE FUNCTION drill.note() RETURNS trigger LANGUAGE plpgsql AS
    $$ BEGIN INSERT INTO drill.change VALUES (TG_TABLE_NAME); RETURN NULL; END $$`;

/** Knows which tables were changed, by a trigger on each. A change that is rolled back takes its note with it. */
export class Ledger {
  private constructor(private readonly client: pg.Client) {}

  static async watch(databaseUrl: string): Promise<Ledger> {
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
    return new Ledger(client);
  }

  /** The tables that have changed since it was last asked. */
  async changed(): Promise<string[]> {
    const text = 'DELETE FROM drill.change RETURNING name';
    const { rows } = await this.client.query<{ name: string }>({ name: 'changed', text });
    return [...new Set(rows.map(({ name }) => name))];
  }

  close(): Promise<void> {
    return this.client.end();
  }
}
