import compress from '@fastify/compress';
import type { FastifyInstance } from 'fastify';

/** In bytes. A smaller answer fits the first packets anyway. */
const WORTH_COMPRESSING = 4096;

/** Compresses text for clients that ask. Requests stay as they are sent, so that their size limits hold. */
export async function compressAnswers(fastify: FastifyInstance): Promise<void> {
  await fastify.register(compress, {
    globalDecompression: false,
    threshold: WORTH_COMPRESSING,
    // The plugin's usual types, and JSON Lines.
    customTypes: /^text\/(?!event-stream)|(?:json|[+/]text|[+/]xml|octet-stream)(?:;|$)/,
    encodings: ['br', 'gzip'],
  });
}
