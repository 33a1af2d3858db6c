import pg from 'pg';
import { reportFault } from '../logging/faults';
import type { Database } from './database';

const CHANNEL = 'sandtable';

/** LISTEN and NOTIFY among the processes on one Postgres server. Any message may be lost. */
export class NotifyChannel {
  private listener: pg.Client | undefined;

  constructor(
    private readonly database: Database,
    private readonly hear: (message: string) => void,
  ) {}

  send(message: string): void {
    if (!this.database.server) return;
    this.database.manager.query('SELECT pg_notify($1, $2)', [CHANNEL, message]).catch(reportFault);
  }

  /** Connects unless it is connected. */
  async keepListening(): Promise<void> {
    if (!this.database.server || this.listener) return;
    const client = new pg.Client(this.database.server);
    client.on('notification', ({ payload }) => this.hear(payload ?? ''));
    client.on('error', reportFault);
    client.on('end', () => {
      if (this.listener === client) this.listener = undefined;
    });
    try {
      await client.connect();
      await client.query(`LISTEN ${CHANNEL}`);
      this.listener = client;
    } catch (error) {
      void client.end();
      throw error;
    }
  }

  async close(): Promise<void> {
    await this.listener?.end();
  }
}
