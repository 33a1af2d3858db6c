import type { FastifyInstance, FastifyReply, FastifyRequest } from 'fastify';
import { Readable } from 'node:stream';
import type { RequestError } from '../errors/request-error';
import type { Allowances } from '../fairness/allowances';
import { isSmall, lengthOf } from '../fairness/json-pieces';
import { sendError } from './error-filter';
import { ownerOf } from '../fairness/requester';
import { requesterOf } from './requests';

const ORDERS = '/api/v1/battles/:id/orders';
const LARGEST_TEXT = 1024 * 1024;

/** A reset also frees what the system has queued. */
function hangUp({ raw }: FastifyReply): void {
  raw.socket?.resetAndDestroy();
}

export function openAllowance(allowances: Allowances, request: FastifyRequest, reply: FastifyReply): void {
  const refuse = (why: RequestError): void => {
    // The part of a body that has come is freed with its connection.
    if (!request.raw.complete) reply.header('connection', 'close');
    sendError(reply, why);
  };
  const allowance = allowances.open(ownerOf(requesterOf(request)), refuse);
  request.allowance = allowance;
  if (reply.raw.destroyed) allowance.end();
  else reply.raw.on('close', () => allowance.end());
}

/** Makes each REST route a lookup, writes large answers in turns, and counts what a slow reader leaves waiting. */
export function answerFairly(fastify: FastifyInstance): void {
  fastify.addHook('preHandler', ({ allowance, routeOptions: { url }, method }, reply, done) => {
    if (!allowance || url === '/graphql') return done();
    void allowance.beginLookup(url === ORDERS).then(() => {
      // It may store something, so from here a refusal would be untrue. A lost answer is not.
      if (method !== 'GET') allowance.onRefusal = () => hangUp(reply);
      done();
    });
  });

  fastify.addHook('preSerialization', ({ allowance }, reply, answer, done) => {
    allowance?.endLookup();
    if (!allowance || allowance.isOver || isSmall(answer)) return done(null, answer);
    allowance.json(answer).then((pieces) => {
      const bytes = lengthOf(pieces);
      reply.serializer((written: string) => written);
      // Only text can be kept for a repeat under its idempotency key.
      if (bytes <= LARGEST_TEXT) return done(null, Buffer.concat(pieces).toString());
      reply.header('content-length', bytes);
      done(null, Readable.from(pieces));
    }, done);
  });

  fastify.addHook('onSend', ({ allowance }, reply, body, done) => {
    if (allowance) {
      allowance.onRefusal = () => hangUp(reply);
      allowance.finishBuilding();
      if (typeof body === 'string' || body instanceof Uint8Array) allowance.hold(reply, body.length);
    }
    done(null, body);
  });
}
