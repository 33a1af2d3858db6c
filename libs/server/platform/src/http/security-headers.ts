import { createHash } from 'node:crypto';
import type { FastifyInstance, FastifyReply } from 'fastify';

const INLINE_SCRIPT = /<script(?![^>]* src=)[^>]*>(.*?)<\/script>/gs;

/** Everything comes from this server. A page may also run its own inline scripts, which are known by their hashes. */
export function contentPolicy(page = ''): string {
  const hashes = [...page.matchAll(INLINE_SCRIPT)].map(
    ([, script = '']) => `'sha256-${createHash('sha256').update(script).digest('base64')}'`,
  );
  return [
    "default-src 'self'",
    ["script-src 'self'", ...hashes].join(' '),
    "style-src 'self' 'unsafe-inline'",
    "img-src 'self' data: blob:",
    "font-src 'self' data:",
    "worker-src 'self' blob:",
    "object-src 'none'",
    "base-uri 'self'",
    "form-action 'self'",
    "frame-ancestors 'self'",
  ].join('; ');
}

const ALWAYS = {
  'content-security-policy': contentPolicy(),
  'cross-origin-resource-policy': 'same-origin',
  'permissions-policy': 'geolocation=(), microphone=()',
  // Links hold keys.
  'referrer-policy': 'same-origin',
  'x-content-type-options': 'nosniff',
  'x-frame-options': 'SAMEORIGIN',
};

/** A page takes twenty scripts and style sheets, so they go without the headers that only a page heeds. */
export function trimForAsset(reply: FastifyReply): void {
  reply.removeHeader('permissions-policy').removeHeader('x-frame-options');
  // A Web Worker takes its script's policy. This one is shorter than a page's, and allows it no more.
  reply.header('content-security-policy', "default-src 'self'");
}

/** Over plain HTTP, as on a club's own network, a browser would ignore these or warn of them. */
const WITH_HTTPS = {
  'strict-transport-security': 'max-age=31536000',
  'cross-origin-opener-policy': 'same-origin',
  'origin-agent-cluster': '?1',
};

/** A fixed table, since @fastify/helmet builds its own anew for every request. A route may replace any of them. */
export function sendSecurityHeaders(fastify: FastifyInstance, isHttps: boolean): void {
  const headers = { ...ALWAYS, ...(isHttps && WITH_HTTPS) };
  fastify.addHook('onRequest', (_request, reply, done) => {
    reply.headers(headers);
    done();
  });
}

/** Whatever an image holds, a browser runs none of it, and no shared cache keeps it. */
export const IMAGE_HEADERS = {
  'content-security-policy': "default-src 'none'; sandbox",
  'cache-control': 'private, max-age=600',
  // A report that is posted on a forum shows them through its spectator key.
  'cross-origin-resource-policy': 'cross-origin',
  vary: 'authorization, cookie',
};
