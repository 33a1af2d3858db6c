import { fastifyStatic } from '@fastify/static';
import type { FastifyInstance } from 'fastify';
import { readFile, stat } from 'node:fs/promises';
import { join, posix, resolve } from 'node:path';
import { RequestError } from '../errors/request-error';
import { withPreview, type Previews } from './dashboard-previews';
import { contentPolicy, trimForAsset } from './security-headers';

/** The id with which a dynamic route's one shell is exported. */
const ANY_ID = '_';

async function firstThatIs(
  kind: 'isFile' | 'isDirectory',
  root: string,
  paths: string[],
): Promise<string | undefined> {
  for (const path of paths) {
    const found = await stat(join(root, path)).catch(() => undefined);
    if (found?.[kind]()) return path;
  }
  return undefined;
}

/** The exported file for a path, with any id mapped onto its route's shell. */
async function fileFor(root: string, path: string): Promise<string | undefined> {
  const steps = path.split('/').filter(Boolean);
  if (steps.some((step) => /^\.|[\\\0:]/.test(step))) return undefined;
  const name = steps.pop() ?? 'index';
  let folder: string | undefined = '.';
  for (const step of steps) {
    folder = await firstThatIs('isDirectory', root, [posix.join(folder, step), posix.join(folder, ANY_ID)]);
    if (!folder) return undefined;
  }
  const pages = name.endsWith('.txt')
    ? [`${ANY_ID}.txt`]
    : [name, ANY_ID].flatMap((each) => [`${each}.html`, `${each}/index.html`]);
  return firstThatIs(
    'isFile',
    root,
    [name, ...pages].map((each) => posix.join(folder, each)),
  );
}

/** Serves the dashboard's static export at every path that is not the API's. */
export async function serveDashboard(
  fastify: FastifyInstance,
  directory: string | undefined,
  previews?: Previews,
): Promise<void> {
  const root = directory && resolve(directory);
  if (root)
    await fastify.register(fastifyStatic, { root, serve: false, cacheControl: false, preCompressed: true });

  fastify.get<{ Params: { '*': string } }>('/*', async (request, reply) => {
    const path = request.params['*'];
    if (/^api(\/|$)/.test(path))
      throw new RequestError(404, 'not-found', 'The API has no such path. See /api/docs.');
    const file = root && (await fileFor(root, path));
    const page = file ?? (root && (await firstThatIs('isFile', root, ['404.html'])));
    if (!page) {
      throw new RequestError(
        404,
        'not-found',
        'There is no such page. If there are none at all, build the dashboard.',
      );
    }
    // Next.js puts a hash in the names of these files.
    if (page.startsWith('_next/static/')) {
      trimForAsset(reply);
      reply.header('cache-control', 'public, max-age=31536000, immutable');
      return reply.sendFile(page, { etag: false, lastModified: false, acceptRanges: false });
    }
    reply.header('cache-control', 'no-cache');
    if (root && page.endsWith('.html')) {
      const shell = await readFile(join(root, page), 'utf8');
      // A static export of Next.js starts from inline scripts, and cannot carry a nonce.
      reply.header('content-security-policy', contentPolicy(shell));
      const query = new URLSearchParams(request.url.split('?')[1]);
      // The page must load even when the database is down, so that it can say so.
      const preview = file && (await previews?.of(path, query, request.ip).catch(() => undefined));
      if (preview) return reply.type('text/html; charset=utf-8').send(withPreview(shell, preview));
    }
    return reply.status(file ? 200 : 404).sendFile(page);
  });
}
