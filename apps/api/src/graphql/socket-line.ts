import { randomBytes } from 'node:crypto';
import type { Socket } from 'node:net';
import type { WebSocket } from 'ws';
import type { Subscriber } from '../http/subscribers';

const AS_TEXT = { binary: false };
const CLOSING = Buffer.from('}');

/** The writing side of one WebSocket. It holds at most one message for each of the client's operations. */
export class SocketLine implements Subscriber {
  readonly channel = 'websocket';
  /** The ping that is still to be echoed. Only a client that has read that far can know it. */
  private unanswered: Buffer | undefined;

  constructor(
    private readonly client: WebSocket,
    private readonly wire: Socket,
  ) {
    // Each of these earns a reply, so a client that takes no replies is not heard either.
    const holdBack = (): void => void (wire.writableNeedDrain && client.pause());
    client.on('message', holdBack).on('ping', holdBack);
    wire.on('drain', () => client.isPaused && client.resume());
    client.on('pong', (echo) => {
      if (this.unanswered?.equals(echo)) this.unanswered = undefined;
    });
  }

  /** Resolves when the system has taken the message, or the socket has gone. Feeds are read at that pace. */
  send(json: string | Buffer): Promise<void> {
    return new Promise((resolve) => this.client.send(json, AS_TEXT, () => resolve()));
  }

  /** Sends one subscription's results, which are already JSON, as graphql-ws's `next` messages. */
  resultsFor(id: string): (json: Buffer) => Promise<void> {
    const opening = Buffer.from(`{"id":${JSON.stringify(id)},"type":"next","payload":`);
    return (json) => this.send(Buffer.concat([opening, json, CLOSING]));
  }

  answersRollCall(): boolean {
    if (this.unanswered) return false;
    this.unanswered = randomBytes(8);
    this.client.ping(this.unanswered);
    return true;
  }

  /** A reset also frees what the system has queued. */
  drop(): void {
    this.wire.resetAndDestroy();
  }
}
