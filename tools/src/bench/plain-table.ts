import type { Entry } from '@sandtable/battle';
import pg from 'pg';

/** The least that can be done with an entry: one prepared INSERT, through a pool as large as Sandtable's. */
export class PlainTable {
  private constructor(private readonly pool: pg.Pool) {}

  static async create(connectionString: string | undefined): Promise<PlainTable> {
    const pool = new pg.Pool({ connectionString, max: 10 });
    await pool.query('CREATE TABLE plain (battle uuid, seq integer, entry json, PRIMARY KEY (battle, seq))');
    return new PlainTable(pool);
  }

  insert(battle: string, entry: Entry): Promise<unknown> {
    const values = [battle, entry.seq, JSON.stringify(entry)];
    return this.pool.query({ name: 'insert', text: 'INSERT INTO plain VALUES ($1, $2, $3)', values });
  }

  close(): Promise<void> {
    return this.pool.end();
  }
}
