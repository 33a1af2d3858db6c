import Fastify from 'fastify';
import { once } from 'node:events';
import { captureLog } from '../logging/testing/capture';
import { compressAnswers } from './compression';
import { sendError } from './error-filter';

test('a client that leaves before its compressed answer is ready is no fault', async () => {
  const [fastify, client] = [Fastify(), new AbortController()];
  await compressAnswers(fastify);
  const handled = new Promise((resolve) =>
    fastify.setErrorHandler((error, _, reply) => {
      sendError(reply, error);
      resolve(error);
    }),
  );
  fastify.post('/', async (_, reply) => {
    client.abort();
    await once(reply.raw, 'close');
    return reply.send('Sample '.repeat(100_000));
  });
  const url = await fastify.listen({ host: '127.0.0.1', port: 0 });
  const log = captureLog();
  try {
    await expect(fetch(url, { method: 'POST', body: 'Sample', signal: client.signal })).rejects.toThrow();
    expect(await handled).toMatchObject({ code: 'ERR_STREAM_PREMATURE_CLOSE' });
    expect(log.lines).toEqual([]);
  } finally {
    log.stop();
    await fastify.close();
  }
});
