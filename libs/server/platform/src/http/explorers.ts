import { fastifyStatic } from '@fastify/static';
import type { FastifyInstance } from 'fastify';
import { resolve } from 'node:path';

const PAGES = { '/api/graphiql': 'graphiql.html', '/api/docs': 'openapi.html' };

/** Serves GraphiQL and Swagger UI, as apps/explorers builds them. */
export async function serveExplorers(fastify: FastifyInstance, directory: string | undefined): Promise<void> {
  if (!directory) return;
  // In a scope of its own, since the dashboard has another root for `sendFile`.
  await fastify.register(async (scope) => {
    await scope.register(fastifyStatic, {
      root: resolve(directory),
      prefix: '/api/explorers/',
      index: false,
    });
    for (const [path, page] of Object.entries(PAGES))
      scope.get(path, (_request, reply) => reply.sendFile(page));
  });
}
