import type { Server } from 'node:http';
import type { AddressInfo, Socket } from 'node:net';

/** Past Node's 511 waiting connections, the system drops new ones, and their clients wait a second to try again. */
const BACKLOG = 4096;

function whyNot({ code, message }: NodeJS.ErrnoException, host: string, port: number): string {
  switch (code) {
    case 'EADDRINUSE':
      return `Port ${port} is already in use. Stop what is using it, or choose another with --port.`;
    case 'EACCES':
      return `This user may not listen on port ${port}. Choose another with --port, above 1023.`;
    case 'EADDRNOTAVAIL':
    case 'ENOTFOUND':
      return `${host} is not an address of this computer. For every network, use --host 0.0.0.0.`;
    default:
      return `It cannot listen on ${host}, port ${port} (${message}).`;
  }
}

/** The open port. Not Fastify's `listen`: for `localhost` it opens a second server, which would take no WebSockets. */
export class Listener {
  private closed: Promise<unknown> | undefined;
  private readonly sockets = new Set<Socket>();

  private constructor(private readonly server: Server) {
    server.on('connection', (socket) =>
      this.sockets.add(socket.once('close', () => this.sockets.delete(socket))),
    );
  }

  static async open(server: Server, host: string, port: number): Promise<Listener> {
    await new Promise<void>((resolve, reject) =>
      server.once('error', reject).listen(port, host, BACKLOG, resolve),
    ).catch((cause: NodeJS.ErrnoException) => {
      throw new Error(whyNot(cause, host, port), { cause });
    });
    return new Listener(server);
  }

  get port(): number {
    return (this.server.address() as AddressInfo).port;
  }

  /** Takes no more connections, and settles once those that are open have had their answers. */
  close(): Promise<unknown> {
    if (!this.closed) {
      const sweep = setInterval(() => this.closeIdle(), 20).unref();
      // A busy proxy's connections are never idle, so each is told to end after its next answer.
      this.server.prependListener('request', (_request, response) =>
        response.setHeader('connection', 'close'),
      );
      this.closed = new Promise((done) => this.server.close(done)).finally(() => clearInterval(sweep));
    }
    return this.closed;
  }

  cutOff(): void {
    this.server.closeAllConnections();
  }

  private closeIdle(): void {
    this.server.closeIdleConnections();
    // Browsers open connections ahead of need, and Node does not count those as idle.
    for (const socket of this.sockets) if (socket.bytesRead === 0) socket.destroy();
  }
}
