import type pg from 'pg';

/** Calls `listener` when a connection on which Postgres has raised this notice is released: its transaction is then over. */
export function afterNotice(pool: pg.Pool, text: string, listener: () => void): void {
  const heard = new WeakMap<pg.PoolClient, boolean>();
  pool.on('acquire', (client) => {
    if (!heard.has(client)) client.on('notice', ({ message }) => message === text && heard.set(client, true));
    heard.set(client, false);
  });
  pool.on('release', (_error, client) => heard.get(client) && listener());
}
