import { Injectable } from '@nestjs/common';
import type { FastifyReply } from 'fastify';
import { once } from 'node:events';
import type { OutgoingHttpHeaders, ServerResponse } from 'node:http';
import { failed, type Failure } from '../errors/failures';
import { reportFault } from '../logging/faults';
import { RequestError } from '../errors/request-error';
import type { Allowance } from '../fairness/allowance';
import { lengthOf } from '../fairness/json-pieces';
import { Renderings } from '../subscriptions/renderings';
import { Subscribers, type Subscriber } from '../subscriptions/subscribers';
import { problemOf } from './operation';

/** The writing side of one event stream. It holds one event at most, beyond Node's own small buffer. */
class EventLine implements Subscriber {
  readonly channel = 'sse';
  private readonly gone = new AbortController();
  private isStuck = false;

  constructor(
    private readonly response: ServerResponse,
    private readonly allowance: Allowance,
  ) {
    allowance.onRefusal = () => this.drop();
    response.on('drain', () => (this.isStuck = false)).on('close', () => this.gone.abort());
  }

  async send(id: number, json: Buffer[]): Promise<void> {
    const { response, allowance } = this;
    // Node gathers these into one write.
    for (const part of [`id: ${id}\ndata: `, ...json]) response.write(part);
    if (response.write('\n\n')) return;
    allowance.hold(json, lengthOf(json));
    await once(response, 'drain', this.gone).catch(() => undefined);
    allowance.release(json);
  }

  /** A client says nothing on this channel, so it is judged by whether what waits for it moves. */
  answersHeartbeat(): boolean {
    const { response } = this;
    const isWaiting = response.writableNeedDrain || response.writableEnded;
    if (isWaiting && this.isStuck) return false;
    this.isStuck = isWaiting;
    // A comment keeps proxies from closing a quiet stream.
    if (!isWaiting) response.write(':\n\n');
    return true;
  }

  drop(): void {
    this.response.socket?.resetAndDestroy();
  }
}

@Injectable()
export class EventStreams {
  constructor(
    private readonly subscribers: Subscribers,
    private readonly renderings: Renderings,
  ) {}

  /** Sends a feed as server-sent events. With no feed it answers 204, which tells a browser not to reconnect. */
  async send<Item>(
    reply: FastifyReply,
    feed: AsyncIterable<Item> | Failure | undefined,
    idOf: (item: Item) => number,
  ): Promise<void> {
    if (failed(feed)) throw problemOf(feed);
    const items = feed?.[Symbol.asyncIterator]();
    if (!items || reply.request.method === 'HEAD' || reply.raw.destroyed) {
      void items?.return?.();
      return reply.status(204).send();
    }

    const response = reply.hijack().raw;
    const headers = {
      'content-type': 'text/event-stream',
      // A proxy that compresses, or that buffers as nginx does, would hold events back.
      'cache-control': 'no-store, no-transform',
      'x-accel-buffering': 'no',
    };
    response.writeHead(200, { ...(reply.getHeaders() as OutgoingHttpHeaders), ...headers });
    response.write('retry: 1000\n\n');

    const allowance = reply.request.allowance as Allowance;
    const line = new EventLine(response, allowance);
    allowance.finishBuilding();
    this.subscribers.add(line);
    response.on('close', () => {
      this.subscribers.remove(line);
      void items.return?.();
    });
    try {
      for (let next = await items.next(); !next.done; next = await items.next()) {
        const item = next.value;
        await line.send(idOf(item), await this.renderings.of(allowance, item, 'json', () => item));
      }
    } catch (error) {
      // A result that was refused ends the stream, and its reader resumes.
      if (!(error instanceof RequestError)) reportFault(error);
    } finally {
      response.end();
    }
  }
}
