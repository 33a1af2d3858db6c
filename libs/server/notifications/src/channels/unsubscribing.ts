import type { INestApplicationContext } from '@nestjs/common';
import { RequestError } from '@sandtable/server-platform';
import type { FastifyInstance } from 'fastify';
import { Channels } from './channels.service';
import { unsubscribePath } from './mailer';

/**
 * RFC 8058: a mail program posts a form here, with no cookie, so it lies outside the API. A GET of the same address
 * is the dashboard's page with a button, since scanners follow every link in a mail.
 */
export function serveUnsubscribing(fastify: FastifyInstance, app: INestApplicationContext): void {
  const channels = app.get(Channels);
  fastify.post<{ Params: { token: string } }>(unsubscribePath(':token'), async ({ params }, reply) => {
    if (!(await channels.stopMail(params.token)))
      throw new RequestError(
        404,
        'not-found',
        'This link is incomplete, or its address gets no mail any more.',
      );
    return reply.type('text/plain; charset=utf-8').send('You are unsubscribed.');
  });
}
