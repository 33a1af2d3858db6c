import type { IncomingMessage } from 'node:http';

/** Whether a page of another origin made this request. Browsers let no page forge any of these headers. */
export function isCrossOrigin({ headers }: IncomingMessage, publicUrl: URL | undefined): boolean {
  const { origin, host, 'sec-fetch-site': site, 'sec-fetch-mode': mode } = headers;
  // An image or a script is fetched with no Origin. So is a link that somebody follows, which is their own doing.
  if (origin === undefined) return (site === 'cross-site' || site === 'same-site') && mode !== 'navigate';
  if (origin === publicUrl?.origin) return false;
  return !URL.canParse(origin) || ![host, headers['x-forwarded-host']].includes(new URL(origin).host);
}
