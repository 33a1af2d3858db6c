import { HeaderMap } from '@apollo/server';
import { Catch, HttpException, type ArgumentsHost, type ExceptionFilter } from '@nestjs/common';
import type { FastifyReply } from 'fastify';
import { GraphQLError } from 'graphql';
import { STATUS_CODES } from 'node:http';
import { reportFault } from '../logging/faults';
import { RequestError } from '../errors/request-error';
import { isDatabaseDown, isNulInText, storageErrorOf } from '../errors/database-errors';

/** What a client is told of anything that was thrown. A fault's details go only to the log. */
export function requestErrorOf(error: unknown): RequestError {
  if (error instanceof RequestError) return error;
  const status =
    error instanceof HttpException
      ? error.getStatus()
      : (error as { statusCode?: number } | undefined)?.statusCode;
  if (status && status < 500)
    return new RequestError(status, status === 404 ? 'not-found' : 'bad-request', (error as Error).message);
  if (isNulInText(error)) return new RequestError(400, 'malformed', 'Text may not hold a NUL.');
  reportFault(error);
  const storageError = storageErrorOf(error);
  if (storageError) return storageError;
  return isDatabaseDown(error)
    ? new RequestError(503, 'database-down', 'The database is not answering. Try again soon.', {
        retryAfter: 1,
      })
    : new RequestError(500, 'internal', "Sandtable failed. The server's log says why.");
}

export function graphqlErrorOf(error: unknown): GraphQLError {
  const { status, code, message, details } = requestErrorOf(error);
  const headers = new HeaderMap('retryAfter' in details ? [['retry-after', String(details.retryAfter)]] : []);
  // Apollo takes this out of an answer, but on a WebSocket nothing would.
  const http = { status, headers, toJSON: (): undefined => undefined };
  return new GraphQLError(message, { extensions: { code, ...details, http } });
}

export function sendError(reply: FastifyReply, error: unknown): void {
  // The client has left, and Fastify has stopped the stream of its answer.
  if (reply.raw.destroyed && (error as NodeJS.ErrnoException)?.code === 'ERR_STREAM_PREMATURE_CLOSE') return;
  const { status, code, message, details } = requestErrorOf(error);
  reply.status(status);
  if ('retryAfter' in details) reply.header('retry-after', details.retryAfter);
  if (status === 401) reply.header('www-authenticate', 'Bearer');
  if (reply.request.routeOptions.url === '/graphql') {
    reply.send({
      errors: [{ message, extensions: { code, ...details } }],
      data: status === 200 ? null : undefined,
    });
  } else {
    const problem = {
      type: 'about:blank',
      title: STATUS_CODES[status],
      status,
      detail: message,
      code,
      ...details,
    };
    reply.type('application/problem+json').send(problem);
  }
}

@Catch()
export class ErrorFilter implements ExceptionFilter {
  catch(error: unknown, host: ArgumentsHost): void {
    if (host.getType() !== 'http') throw graphqlErrorOf(error);
    sendError(host.switchToHttp().getResponse<FastifyReply>(), error);
  }
}
