import type { FastifyReply } from 'fastify';
import { Readable } from 'node:stream';
import { RequestError } from '../errors/request-error';
import type { Allowance } from '../fairness/allowance';
import { reportFault } from '../logging/faults';

const BYTES_PER_WRITE = 64 * 1024;

export interface Download {
  name: string;
  type: string;
  /** Each step may use the database. */
  parts: AsyncIterator<string>;
}

/** Each part is a lookup of its own, so it waits for its turn, and counts as the caller's memory until it is read. */
async function* inTurns(allowance: Allowance, parts: AsyncIterator<string>): AsyncGenerator<Buffer> {
  for (;;) {
    const next = await allowance.lookUp(() => parts.next());
    allowance.finishBuilding();
    if (next.done) return;
    const bytes = Buffer.from(next.value);
    allowance.hold(bytes, bytes.length);
    for (let at = 0; at < bytes.length; at += BYTES_PER_WRITE) yield bytes.subarray(at, at + BYTES_PER_WRITE);
    allowance.release(bytes);
  }
}

/**
 * A file of any length, for a handler to return. It is made only as fast as it is read. A failure on the way
 * breaks the connection, so that a part of the file cannot pass for the whole.
 */
export function streamed(reply: FastifyReply, { name, type, parts }: Download): Readable {
  reply.type(type).header('content-disposition', `attachment; filename="${name}"`);
  async function* body(): AsyncGenerator<Buffer> {
    try {
      yield* inTurns(reply.request.allowance as Allowance, parts);
    } catch (error) {
      // A reader who hangs up is no fault either.
      if (!(error instanceof RequestError) && !reply.raw.destroyed) reportFault(error);
      reply.raw.destroy();
    }
  }
  return Readable.from(body(), { objectMode: false });
}
