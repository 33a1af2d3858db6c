import { once } from 'node:events';
import { connect, createServer, type AddressInfo, type Socket } from 'node:net';
import pg from 'pg';

export interface DatabaseProxy {
  url: string;
  isUp: boolean;
  passesAnswers: boolean;
  passesNotifications: boolean;
  /** A statement with this text in it still arrives, and is the first whose answer is lost. */
  silencedBy: string;
  /** Breaks the connections that are open. */
  cut(): void;
  close(): void;
}

/** Stands between a server and its database, so that a test can break the connection or lose what the database says. */
export async function proxyTo(databaseUrl: string): Promise<DatabaseProxy> {
  const { host, port, user, password, database } = new pg.Client(databaseUrl);
  const sockets = new Set<Socket>();
  const state = { isUp: true, passesAnswers: true, passesNotifications: true, silencedBy: '' };
  const proxy = createServer((client) => {
    if (!state.isUp) return void client.destroy();
    const upstream = host.startsWith('/') ? connect(`${host}/.s.PGSQL.${port}`) : connect(port, host);
    for (const [socket, other] of [
      [client, upstream],
      [upstream, client],
    ] as const) {
      sockets.add(socket.on('error', () => undefined).on('close', () => other.destroy()));
    }
    client.pipe(upstream);
    client.on('data', (bytes) => {
      if (state.silencedBy && bytes.includes(state.silencedBy)) state.passesAnswers = false;
    });
    upstream.on('data', (bytes) => {
      const isNotification = bytes.toString('latin1', 0, 1) === 'A';
      if (state.passesAnswers && (state.passesNotifications || !isNotification)) client.write(bytes);
    });
  }).listen(0, '127.0.0.1');
  await once(proxy, 'listening');
  return Object.assign(state, {
    url: `postgres://${user}:${encodeURIComponent(password ?? '')}@127.0.0.1:${(proxy.address() as AddressInfo).port}/${database}`,
    cut: () => sockets.forEach((socket) => socket.destroy()),
    close: () => proxy.close(),
  });
}
