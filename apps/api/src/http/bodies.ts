import { skeletonOf } from '@sandtable/battle';
import type { FastifyInstance, FastifyRequest } from 'fastify';
import type { Readable } from 'node:stream';
import { LIMITS } from '../common/limits';
import { RequestError } from '../common/request-error';
import { checkEnvelope } from '../graphql/query-limits';
import { UPLOADS } from '../spreadsheets/limits';

export const IMPORT_PATH = '/api/v1/imports';

interface Limit {
  bytes: number;
  words: string;
}

const REQUEST: Limit = { bytes: LIMITS.requestBytes, words: 'The request is larger than the limit of 1 MB.' };
const FILE: Limit = {
  bytes: LIMITS.battleFileBytes,
  words: 'The battle file is larger than the limit of 32 MB.',
};
/** Inside a JSON string, a file's quotes and line ends take two bytes each. */
const QUOTED_FILE: Limit = { ...FILE, bytes: FILE.bytes * 1.5 };

const tooLarge = ({ words }: Limit): RequestError => new RequestError(413, 'too-large', words);

function limitOf({ routeOptions, query, caller }: FastifyRequest): Limit {
  if (routeOptions.url === IMPORT_PATH) return FILE;
  return routeOptions.url === '/graphql' && 'import' in (query as object) && caller.guest
    ? QUOTED_FILE
    : REQUEST;
}

function bytesOf(request: FastifyRequest, payload: Readable, limit: Limit): Promise<Buffer> {
  return new Promise((resolve, reject) => {
    const chunks: Buffer[] = [];
    let length = 0;
    const refuse = (): void => {
      payload.removeAllListeners('data');
      reject(tooLarge(limit));
    };
    payload.on('data', (chunk: Buffer) => {
      length += chunk.length;
      if (length > limit.bytes) refuse();
      else chunks.push(chunk);
    });
    payload.on('end', () => resolve(Buffer.concat(chunks)));
    payload.on('error', () => reject(new RequestError(400, 'incomplete', 'The request broke off.')));
    if (Number(request.headers['content-length']) > limit.bytes) refuse();
  });
}

const UTF8 = new TextDecoder('utf-8', { fatal: true });

function jsonOf(bytes: Buffer): unknown {
  if (bytes.length === 0) return undefined;
  try {
    const text = UTF8.decode(bytes);
    // Only a file, which is a string, may make a request large. Millions of objects would not fit in memory.
    if (text.length > REQUEST.bytes && skeletonOf(text).characters > REQUEST.bytes) throw tooLarge(REQUEST);
    return JSON.parse(text);
  } catch (error) {
    if (error instanceof RequestError) throw error;
    throw new RequestError(400, 'malformed', `The body is not JSON in UTF-8 (${(error as Error).message}).`);
  }
}

async function bodyOf(request: FastifyRequest, payload: Readable): Promise<unknown> {
  const upload = UPLOADS[request.routeOptions.url ?? ''];
  if (upload)
    return request.caller.account || request.caller.token?.clubId
      ? bytesOf(request, payload, upload)
      : Buffer.alloc(0);
  // A stranger's import will be refused, so it is not worth holding in memory.
  if (request.routeOptions.url === IMPORT_PATH && !request.caller.guest) return '';
  const bytes = await bytesOf(request, payload, limitOf(request));
  // A battle file is taken as it was saved, whatever it is said to be.
  if (request.routeOptions.url === IMPORT_PATH) return bytes;
  if (bytes.length > 0 && !/^application\/json\s*(;|$)/i.test(request.headers['content-type'] ?? '')) {
    throw new RequestError(415, 'not-json', 'Send the body with Content-Type: application/json.');
  }
  const body = jsonOf(bytes);
  if (request.routeOptions.url === '/graphql') checkEnvelope(body);
  if (bytes.length > REQUEST.bytes) {
    const { variables, ...rest } = (body ?? {}) as { variables?: object | null };
    const others = Object.values(variables ?? {}).filter((value) => typeof value !== 'string');
    if (JSON.stringify([rest, others]).length > REQUEST.bytes) throw tooLarge(REQUEST);
  }
  return body;
}

/** Reads every body, with a limit that depends on where it is sent. */
export function readBodies(fastify: FastifyInstance): void {
  fastify.removeAllContentTypeParsers();
  fastify.addContentTypeParser('*', bodyOf);
}
