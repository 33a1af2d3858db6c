import { Client, replyOf } from '@sandtable/test-kit';
import type { WebSocket } from 'ws';
import type { Payload } from '../user/requests';
import type { Reply } from '../user/raw-client';

/** Enough of a message to tell whose and what it is. */
const HEAD_BYTES = 400;

export interface Subscribed {
  socket: WebSocket;
  /** For each operation: served once it has had so many results, and refused if it or its socket ends sooner. */
  replies: Promise<Reply>[];
}

/** One socket with these operations. It parses no result, since the drill shares the cores with the server. */
export async function subscribe(
  url: string,
  token: string | undefined,
  payloads: Payload[],
  results = 1,
): Promise<Subscribed> {
  const socket = await new Client({ url }, token).openSocket();
  const since = performance.now();
  const open = new Map<string, { wanted: number; settle: (status: number, text: string) => void }>();
  socket.on('message', (data: Buffer) => {
    const head = data.toString('utf8', 0, HEAD_BYTES);
    const [, id = '', type] = /^\{"id":"(\d+)","type":"(\w+)"/.exec(head) ?? [];
    const operation = open.get(id);
    if (type === 'error' || head.includes('"errors"'))
      operation?.settle(/internal/i.test(head) ? 500 : 400, head);
    else if (operation && (--operation.wanted === 0 || type === 'complete')) operation.settle(200, head);
  });
  socket.on('close', () => open.forEach(({ settle }) => settle(429, 'The socket was dropped.')));
  const replies = payloads.map((payload, id) => {
    socket.send(JSON.stringify({ id: String(id), type: 'subscribe', payload }));
    return new Promise<Reply>((resolve) =>
      open.set(String(id), {
        wanted: results,
        settle: (status, text) =>
          resolve(Object.assign(replyOf(status, Buffer.from(text)), { ms: performance.now() - since })),
      }),
    );
  });
  return { socket, replies };
}

/** Waits for every reply, and closes the sockets. */
export async function repliesOf(all: Subscribed[]): Promise<Reply[]> {
  const replies = await Promise.all(all.flatMap((each) => each.replies));
  for (const { socket } of all) socket.terminate();
  return replies;
}
