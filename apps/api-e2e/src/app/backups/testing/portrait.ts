import pg from 'pg';

const SHAPE = `
  SELECT format('%s.%s %s %s %s', table_name, column_name, udt_name, is_nullable, column_default) AS line
  FROM information_schema.columns WHERE table_schema = 'public'
  UNION ALL SELECT conname || ' ' || pg_get_constraintdef(oid) FROM pg_constraint WHERE connamespace = 'public'::regnamespace
  UNION ALL SELECT indexdef FROM pg_indexes WHERE schemaname = 'public'
  UNION ALL SELECT pg_get_triggerdef(oid) || tgenabled::text FROM pg_trigger WHERE NOT tgisinternal
  UNION ALL SELECT format('%s at %s', sequencename, last_value) FROM pg_sequences`;

export async function query(url: string, sql: string, values?: unknown[]): Promise<any[]> {
  const client = new pg.Client(url);
  await client.connect();
  try {
    return (await client.query(sql, values)).rows;
  } finally {
    await client.end();
  }
}

/** A server's schema, and every row in Postgres's binary form. It shares no code with backups. */
export async function portraitOf(url: string): Promise<Record<string, string[]>> {
  const lines = async (sql: string) => (await query(url, sql)).map(({ line }) => line as string).sort();
  const tables = await lines(
    // Left out: what is measured afresh, and the links that a restore ends.
    `SELECT tablename AS line FROM pg_tables WHERE schemaname = 'public'
     AND tablename NOT IN ('storage_use', 'address_use', 'one_time_link', 'ending')`,
  );
  const portrait: Record<string, string[]> = { shape: await lines(SHAPE) };
  for (const table of tables)
    portrait[table] = await lines(`SELECT md5(record_send(whole)) AS line FROM "${table}" AS whole`);
  return portrait;
}
