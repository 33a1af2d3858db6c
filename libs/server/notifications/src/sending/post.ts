import http, { type IncomingHttpHeaders, type IncomingMessage } from 'node:http';
import https from 'node:https';
import { isIP, type LookupFunction } from 'node:net';

/** How much of an answer is read. */
export const ANSWER_BYTES = 16 * 1024;

export interface Answer {
  status: number;
  headers: IncomingHttpHeaders;
  /** The start of its body. */
  text: string;
}

export interface Post {
  url: URL;
  userAgent: string;
  body: string | Buffer;
  headers: Record<string, string>;
  /** Where to connect. The URL's host still names the site, and must match its certificate. */
  addresses: string[];
  signal: AbortSignal;
}

function pinnedTo(addresses: string[]): LookupFunction {
  const found = addresses.map((address) => ({ address, family: isIP(address) }));
  return (_host, { all }, answer) =>
    process.nextTick(() =>
      all ? answer(null, found) : answer(null, found[0]?.address ?? '', found[0]?.family),
    );
}

async function startOf(response: IncomingMessage): Promise<string> {
  let read = Buffer.alloc(0);
  try {
    for await (const chunk of response) {
      read = Buffer.concat([read, chunk as Buffer]);
      if (read.length >= ANSWER_BYTES) break;
    }
  } catch {
    // The status has come, and it stands even if the body is cut off or never ends.
  }
  return read.toString('utf8', 0, ANSWER_BYTES);
}

/** One request on a connection of its own. `node:http` follows no redirect and unpacks no body. */
export async function post({ url, userAgent, body, headers, addresses, signal }: Post): Promise<Answer> {
  const response = await new Promise<IncomingMessage>((resolve, reject) => {
    (url.protocol === 'https:' ? https : http)
      .request(url, {
        method: 'POST',
        agent: false,
        lookup: pinnedTo(addresses),
        signal,
        headers: { ...headers, 'user-agent': userAgent },
      })
      .on('response', resolve)
      .on('error', reject)
      // As after "101 Switching Protocols", for which there is neither of the two.
      .on('close', () => reject(Object.assign(new Error('No answer came.'), { code: 'ECONNRESET' })))
      .end(body);
  });
  return { status: response.statusCode ?? 0, headers: response.headers, text: await startOf(response) };
}
