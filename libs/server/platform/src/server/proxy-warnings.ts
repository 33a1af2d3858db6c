import type { FastifyInstance } from 'fastify';
import { log } from '../logging/log';
import type { Settings } from '../settings/settings';

/** Says, once each, the two mistakes that leave a server behind a proxy working, but wrongly. */
export function warnOfProxyMistakes(fastify: FastifyInstance, settings: Settings): void {
  const warned = { ofAddresses: false, ofHttps: settings.isHttps };
  fastify.addHook('onRequest', ({ headers, socket: { remoteAddress: proxy } }, _reply, done) => {
    if (!warned.ofAddresses && headers['x-forwarded-for'] && proxy && !settings.isTrustedProxy(proxy, 0)) {
      warned.ofAddresses = true;
      log.warn({ proxy }, 'A proxy is not in TRUSTED_PROXIES, so all its visitors share one rate limit.');
    }
    if (!warned.ofHttps && headers['x-forwarded-proto'] === 'https') {
      warned.ofHttps = true;
      log.warn('A request came by HTTPS, but PUBLIC_URL is not https, so cookies are not marked Secure.');
    }
    done();
  });
}
