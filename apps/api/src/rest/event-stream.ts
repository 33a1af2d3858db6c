import type { FastifyReply } from 'fastify';
import { once } from 'node:events';
import type { OutgoingHttpHeaders } from 'node:http';
import { failed, type Failure } from '../common/failures';
import { reportFault } from '../common/faults';
import { problemOf } from './operation';

const HEARTBEAT_MS = 15_000;

/** Sends a feed as server-sent events. With no feed it answers 204, which tells a browser not to reconnect. */
export async function sendEvents<Item>(
  reply: FastifyReply,
  feed: AsyncIterable<Item> | Failure | undefined,
  idOf: (item: Item) => number,
): Promise<void> {
  if (failed(feed)) throw problemOf(feed);
  if (!feed || reply.request.method === 'HEAD') return reply.status(204).send();

  const response = reply.hijack().raw;
  if (response.destroyed) return;
  const headers = { 'content-type': 'text/event-stream', 'x-accel-buffering': 'no' };
  response.writeHead(200, { ...(reply.getHeaders() as OutgoingHttpHeaders), ...headers });
  response.write('retry: 1000\n\n');

  const items = feed[Symbol.asyncIterator]();
  const gone = new AbortController();
  response.on('close', () => {
    gone.abort();
    void items.return?.();
  });
  const heartbeat = setInterval(
    () => (response.writableNeedDrain ? response.destroy() : response.write(':\n\n')),
    HEARTBEAT_MS,
  );
  try {
    for (let next = await items.next(); !next.done; next = await items.next()) {
      const hasRoom = response.write(`id: ${idOf(next.value)}\ndata: ${JSON.stringify(next.value)}\n\n`);
      if (!hasRoom) await once(response, 'drain', { signal: gone.signal });
    }
  } catch (error) {
    if (!gone.signal.aborted) reportFault(error);
  } finally {
    clearInterval(heartbeat);
    response.end();
  }
}
