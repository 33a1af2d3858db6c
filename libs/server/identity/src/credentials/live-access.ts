import { Injectable } from '@nestjs/common';
import { Database, NotifyChannel, Repeater, reportFault } from '@sandtable/server-platform';

const LISTEN_MS = 1000;
const SWEEP_MS = 30_000;
const EXPIRY_MS = 1000;
const EVERYTHING = '*';

export interface WatchedStream {
  /** The ids of its reader and of what they are reading. */
  concerns: unknown[];
  /** When its reader's token runs out. */
  expiresAt?: number;
  /** Judges its permission again, and ends it if that no longer holds. */
  recheck(): Promise<void>;
}

/** Keeps a subscription from outliving the session, the token, the role or the visibility that let it start. */
@Injectable()
export class LiveAccess {
  private readonly streams = new Set<WatchedStream>();
  private readonly followers: ((id?: string) => Promise<void>)[] = [];
  private readonly channel: NotifyChannel;
  private repeaters: Repeater[] = [];

  constructor(database: Database) {
    this.channel = new NotifyChannel(database, (message) => {
      const [topic, id = ''] = message.split(' ');
      if (topic === 'access') void this.recheckHere(id);
    });
  }

  start(): void {
    this.repeaters = [
      new Repeater(() => this.channel.keepListening(), LISTEN_MS),
      new Repeater(() => this.recheckWhere(({ expiresAt = Infinity }) => expiresAt <= Date.now()), EXPIRY_MS),
      // For a lost notification, and for a session that has simply run out.
      new Repeater(() => this.recheckHere(EVERYTHING), SWEEP_MS),
    ];
  }

  async stop(): Promise<void> {
    this.streams.clear();
    await Promise.all(this.repeaters.map((repeater) => repeater.stop()));
    await this.channel.close();
  }

  /** Returns what to call when the stream ends. */
  watch(stream: WatchedStream): () => void {
    this.streams.add(stream);
    return () => void this.streams.delete(stream);
  }

  /** For access that is stored, and not a stream. `recheck` gets the id that is in doubt, or none for all. */
  follow(recheck: (id?: string) => Promise<void>): void {
    this.followers.push(recheck);
  }

  /** Call it after the commit that took access away: with the person's or the thing's id, or none for all. */
  async recheck(id = EVERYTHING): Promise<void> {
    this.channel.send(`access ${id}`);
    await this.recheckHere(id);
  }

  private async recheckHere(id: string): Promise<void> {
    for (const recheck of this.followers)
      await recheck(id === EVERYTHING ? undefined : id).catch(reportFault);
    await this.recheckWhere(({ concerns }) => id === EVERYTHING || concerns.includes(id));
  }

  private async recheckWhere(isConcerned: (stream: WatchedStream) => boolean): Promise<void> {
    for (const stream of [...this.streams].filter(isConcerned)) {
      if (this.streams.has(stream)) await stream.recheck().catch(reportFault);
    }
  }
}
