import { randomBytes } from 'node:crypto';
import type { Socket } from 'node:net';
import type { WebSocket } from 'ws';
import { KeyedQueue } from '../concurrency/keyed-queue';
import { LIMITS } from '../settings/limits';
import type { Allowance } from '../fairness/allowance';
import { lengthOf } from '../fairness/json-pieces';
import { bytesOfJson } from '../http/json-bodies';
import type { Subscriber } from '../subscriptions/subscribers';

const AS_TEXT = { binary: false };
const AS_PART = { binary: false, fin: false };
/** A larger message is read in its turn, and a larger result is sent without a copy for each subscriber. */
const SMALL_BYTES = 32 * 1024;
const CLOSING = Buffer.from('}');

/** One WebSocket. It holds at most one outgoing message for each of the client's operations. */
export class SocketConnection implements Subscriber {
  readonly channel = 'websocket';
  readonly admissions = new KeyedQueue();
  /** The ping that is still to be echoed. Only a client that has read that far can know it. */
  private unanswered: Buffer | undefined;

  constructor(
    private readonly client: WebSocket,
    private readonly wire: Socket,
    /** For its messages in both directions. */
    private readonly allowance: Allowance,
  ) {
    allowance.onRefusal = () => this.drop();
    client.once('close', () => allowance.end());
    // Each of these earns a reply, so a client that takes no replies is not heard either.
    const holdBack = (): void => void (wire.writableNeedDrain && client.pause());
    client.on('message', holdBack).on('ping', holdBack);
    wire.on('drain', () => client.isPaused && client.resume());
    client.on('pong', (echo) => {
      if (this.unanswered?.equals(echo)) this.unanswered = undefined;
    });
  }

  /** `hear` settles when the message's operation has ended, and the message is counted as kept until then. */
  listen(hear: (text: string) => Promise<void>): void {
    const { allowance, client, wire } = this;
    let readByLastMessage = 0;
    let earlier: Promise<void> | undefined;
    wire.on('data', () =>
      allowance.hold(wire, Math.min(wire.bytesRead - readByLastMessage, LIMITS.requestBytes)),
    );
    client.on('message', (data: Buffer) => {
      readByLastMessage = wire.bytesRead;
      allowance.release(wire);
      allowance.hold(data, data.length);
      // The first has the connection's parameters, which last as long as the socket.
      const isKept = !earlier;
      earlier = (earlier ?? Promise.resolve()).then(async () => {
        if (data.length > SMALL_BYTES || allowance.isOver) await allowance.turn();
        const text = String(data);
        allowance.hold(data, data.length + bytesOfJson(text));
        void hear(text).then(() => isKept || allowance.release(data));
      });
    });
  }

  /** Resolves when the system has taken the message, or the socket has gone. Feeds are read at that pace. */
  send(json: string | Buffer): Promise<void> {
    return this.sendLast(json, [json], json.length);
  }

  /** Sends one operation's results, which are already JSON, as graphql-ws's `next` messages. */
  resultsFor(id: string): (json: Buffer[]) => Promise<void> {
    const opening = Buffer.from(`{"id":${JSON.stringify(id)},"type":"next","payload":`);
    return (json) => {
      const bytes = lengthOf(json);
      if (bytes <= SMALL_BYTES) return this.send(Buffer.concat([opening, ...json, CLOSING]));
      this.wire.cork();
      for (const part of [opening, ...json]) this.client.send(part, AS_PART);
      const sent = this.sendLast(CLOSING, json, bytes);
      this.wire.uncork();
      return sent;
    };
  }

  answersHeartbeat(): boolean {
    if (this.unanswered) return false;
    this.unanswered = randomBytes(8);
    this.client.ping(this.unanswered);
    return true;
  }

  /** A reset also frees what the system has queued. */
  drop(): void {
    this.wire.resetAndDestroy();
  }

  private async sendLast(part: string | Buffer, whole: object, bytes: number): Promise<void> {
    this.allowance.hold(whole, bytes);
    await new Promise((resolve) => this.client.send(part, AS_TEXT, resolve));
    this.allowance.release(whole);
  }
}
