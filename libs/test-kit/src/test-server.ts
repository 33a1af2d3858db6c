import type { Entry, Ruleset } from '@sandtable/battle';
import { duel } from '@sandtable/battle/testing';
import { randomUUID } from 'node:crypto';
import { mkdirSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { startServer, type RunningServer, type ServerOptions } from '../../../apps/api/src';
import { Database } from '../../server/platform/src/database/database';
import { EntryStore } from '../../server/battles/src/event-store/entry-store';
import { resolveToLoopback } from '../../../apps/api-e2e/src/notifications/webhooks/testing/fake-dns';
import { Client } from './client';
import { copyEmptyDatabase } from './embedded';
import { freshDatabase, hasPostgres } from './postgres';
import { QUICK_HASH, UNLIMITED_RATES } from './tuning';

export const DUEL: Ruleset = duel;
export const ME = { holder: 'me' };
export const BOT = { holder: 'bot' };
export const INVITED = { holder: 'invitation' };
/** Options for a duel that no test plays to its end. */
export const ENDLESS = [{ name: 'hitsToWin', value: '100000' }];

export async function until<Value>(probe: () => Value | Promise<Value>): Promise<NonNullable<Value>> {
  for (const deadline = Date.now() + 60_000; Date.now() < deadline; await sleep(15)) {
    const value = await probe();
    if (value) return value;
  }
  throw new Error(`It never came true: ${probe}`);
}

export class TestServer {
  running!: RunningServer;
  /** The server's own: the embedded database takes no second user. */
  database!: Database;
  private readonly clients: Client[] = [];

  constructor(public options: ServerOptions) {}

  get url(): string {
    return this.running.url;
  }

  async start(changes: Partial<ServerOptions> = {}): Promise<this> {
    this.options = { ...this.options, ...changes };
    const opening = jest.spyOn(Database, 'open');
    const starting = startServer({ resolveHost: resolveToLoopback, ...this.options });
    const database = opening.mock.results[0]?.value;
    opening.mockRestore();
    this.running = await starting;
    this.database = await database;
    return this;
  }

  async stop(): Promise<void> {
    await this.running?.close();
    await Promise.all(this.clients.map((client) => client.hangUp()));
  }

  async restart(changes?: Partial<ServerOptions>): Promise<void> {
    await this.stop();
    await this.start(changes);
  }

  client(token?: string): Client {
    const client = new Client(this, token);
    this.clients.push(client);
    return client;
  }

  async guest(name?: string): Promise<Client> {
    return this.client((await this.client().post('/guests', { name })).body.token);
  }

  /** A battle between two new guests, both seated. */
  async battle(
    input: object = {},
  ): Promise<{ id: string; key: string; blue: Client; red: Client; invitations: any[] }> {
    const [blue, red] = [await this.guest('Sample Blue'), await this.guest('Sample Red')];
    const { battle, invitations } = await blue.create({ blue: ME, red: INVITED, ...input });
    await red.post(`/invitations/${invitations[0].token}/claim`);
    return { id: battle.id, key: battle.spectatorLink.path.split('key=')[1], blue, red, invitations };
  }

  storedEntries(battleId: string): Promise<Entry[]> {
    return new EntryStore(this.database).between(battleId, 0, 1_000_000);
  }
}

export function temporaryDirectory(): string {
  const directory = join(tmpdir(), `sandtable-api-${randomUUID()}`);
  beforeAll(() => void mkdirSync(directory, { recursive: true }));
  afterAll(() => rmSync(directory, { recursive: true, force: true }));
  return directory;
}

/** A server for one suite, with a database of its own: on the Postgres server if there is one. */
export function serverForSuite({
  embedded = !hasPostgres,
  ...options
}: Partial<ServerOptions> & { embedded?: boolean } = {}): TestServer {
  let database: Awaited<ReturnType<typeof freshDatabase>> | undefined;
  afterAll(async () => {
    await server.stop();
    await database?.drop();
  });
  const server = new TestServer({
    port: 0,
    host: '127.0.0.1',
    dataDir: temporaryDirectory(),
    rulesets: [DUEL],
    rates: { requests: UNLIMITED_RATES.requests },
    passwordCost: QUICK_HASH,
    backupSeconds: 0,
    ...options,
  });
  beforeAll(async () => {
    if (embedded) await copyEmptyDatabase(server.options.dataDir);
    else database = await freshDatabase();
    await server.start({ databaseUrl: database?.url });
  });
  return server;
}
