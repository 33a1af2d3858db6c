import type { Client } from '@sandtable/test-kit';
import { once } from 'node:events';
import type { WebSocket } from 'ws';
import { Changed } from '../../../../apps/dashboard/src/competitions/data/my-table';
import { textOf } from './sample-hall';

/** As long as the dashboard waits. */
const GATHER_MS = 250;

/** An open page, on a connection of its own: it reads again whenever it hears of a version that it has not seen. */
export class Follower {
  version = 0;
  private isClosed = false;
  reading: Promise<void> = Promise.resolve();

  private constructor(
    private readonly socket: WebSocket,
    private readonly read: () => Promise<number>,
  ) {}

  static async open(client: Client, variables: object, read: () => Promise<number>): Promise<Follower> {
    const follower = new Follower(await client.openSocket(), read);
    follower.version = await read();
    follower.socket.on('message', (message: Buffer) => follower.hear(message));
    follower.socket.send(
      JSON.stringify({ id: '1', type: 'subscribe', payload: { query: textOf(Changed), variables } }),
    );
    await once(follower.socket, 'message');
    return follower;
  }

  /** As after a change that the page made itself. */
  refresh(): Promise<void> {
    return (this.reading = this.reading.then(async () => void (this.version = await this.read())));
  }

  async close(): Promise<void> {
    this.isClosed = true;
    await this.reading;
    this.socket.close();
    await once(this.socket, 'close');
  }

  private hear(message: Buffer): void {
    const { type, payload } = JSON.parse(message.toString());
    if (type === 'ping') return this.socket.send('{"type":"pong"}');
    const version: number | undefined = payload?.data?.competitionChanged.version;
    if (version === undefined) throw new Error(`A page heard ${message.toString()}`);
    setTimeout(() => this.version < version && !this.isClosed && void this.refresh(), GATHER_MS);
  }
}
