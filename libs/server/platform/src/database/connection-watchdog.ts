import { Socket } from 'node:net';
import { setTimeout as sleep } from 'node:timers/promises';
import pg from 'pg';

/** By this statement `restore` also knows a running server from a pooler's idle connection. */
export const PULSE = 'SELECT 1';
const PULSE_MS = 500;
/** Counted in beats and not by the clock, so that a stall of this process is not blamed on the database. */
const BEATS_OF_SILENCE = 12;
const BEAT_MS = 250;

function silence(): Error {
  return Object.assign(new Error('The database has stopped answering.'), { code: 'ETIMEDOUT' });
}

function outlastsPatience(answer: Promise<unknown>): Promise<boolean> {
  return new Promise((resolve) => {
    let beats = 0;
    const timer = setInterval(() => ++beats >= BEATS_OF_SILENCE && settle(true), BEAT_MS);
    function settle(isLate: boolean): void {
      clearInterval(timer);
      resolve(isLate);
    }
    void answer.then(() => settle(false));
  });
}

/**
 * Notices a Postgres server that is frozen, or whose network or power has gone. That closes no connection, so
 * queries would wait for many minutes. A time limit on each would also end those that are merely long.
 */
export class ConnectionWatchdog {
  private readonly sockets = new Set<Socket>();
  private readonly stopping = new AbortController();
  private isSilent = false;
  private probe: pg.Client | undefined;

  constructor(private readonly server: pg.ClientConfig) {}

  /** For pg's `stream`. These sockets are cut when the server falls silent, and fail at once until it answers. */
  readonly newSocket = (): Socket => {
    const socket = new Socket();
    if (this.isSilent) socket.connect = () => socket.destroy(silence());
    this.sockets.add(socket.once('close', () => this.sockets.delete(socket)));
    return socket;
  };

  start(): void {
    void this.watch();
  }

  /** Call it last: closing other connections may need it. */
  stop(): void {
    this.stopping.abort();
    this.dropProbe();
    // The pool says goodbye on its connections, but does not wait for them to close.
    for (const socket of this.sockets) socket.destroy();
  }

  private async watch(): Promise<void> {
    const { signal } = this.stopping;
    while (!signal.aborted) {
      // A refusal is an answer too, and other connections meet it just as quickly.
      this.isSilent = await outlastsPatience(this.ask().catch(() => this.dropProbe()));
      if (this.isSilent) {
        this.dropProbe();
        for (const socket of this.sockets) socket.destroy(silence());
      }
      await sleep(PULSE_MS, undefined, { signal }).catch(() => undefined);
    }
  }

  private async ask(): Promise<void> {
    if (!this.probe) {
      this.probe = new pg.Client(this.server).on('error', () => undefined);
      await this.probe.connect();
    }
    await this.probe.query(PULSE);
  }

  private dropProbe(): void {
    this.probe?.connection.stream.destroy();
    this.probe = undefined;
  }
}
