import { startServer, type RunningServer, type ServerOptions } from '@sandtable/api';
import type { Entry, Ruleset } from '@sandtable/battle';
import { duel } from '@sandtable/battle/testing';
import { EntryStore } from '@sandtable/server-battles';
import { Database } from '@sandtable/server-platform';
import { resolveToLoopback } from '../webhooks/fake-dns';
import { Client, newGuest } from '../clients/client';
import { INVITED, ME } from '../clients/duels';

export const DUEL: Ruleset = duel;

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
    // A running server does not give out its database, so it is caught as it opens.
    const { open } = Database;
    Database.open = async (...given) => (this.database = await open.apply(Database, given));
    const starting = startServer({ resolveHost: resolveToLoopback, ...this.options });
    Database.open = open;
    this.running = await starting;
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
    return this.client((await newGuest(this, name)).token);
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
