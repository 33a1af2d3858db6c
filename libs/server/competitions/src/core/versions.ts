import { Repeater, reportFault, type Background, type Database } from '@sandtable/server-platform';
import { EventEmitter, once } from 'node:events';
import { setTimeout as sleep } from 'node:timers/promises';

const POLL_MS = 1000;
/** Each message makes a page read it all again, so a burst of changes is told as one. */
const QUIET_MS = 200;

interface Version {
  id: string;
  version: number;
}

/** Gives the version to tell a follower of, or nothing if the change does not concern them. */
type Sieve = (version: number) => Promise<number | undefined>;

/** Tells followers that something has changed: at once in this process, and by polling from others. */
export abstract class Versions implements Background {
  /** Null for one that has been deleted. */
  private readonly watched = new Map<string, { version?: number | null; followers: number }>();
  private readonly news = new EventEmitter().setMaxListeners(0);
  private poller: Repeater | undefined;

  /** `sql` selects the `id` and a rising `version` of each of the things in `$1`. */
  constructor(
    private readonly database: Database,
    private readonly sql: string,
  ) {}

  start(): void {
    this.poller = new Repeater(() => this.poll([...this.watched.keys()]), POLL_MS);
  }

  async stop(): Promise<void> {
    await this.poller?.stop();
  }

  /** Call it after the commit. */
  announce(id: string): void {
    if (this.watched.has(id)) this.poll([id]).catch(reportFault);
  }

  follow(id: string, sieve?: Sieve): AsyncIterableIterator<Version> {
    const leaving = new AbortController();
    const versions = this.versionsOf(id, leaving.signal, sieve);
    return {
      next: () => versions.next(),
      // A generator that is waiting does not hear `return`.
      return: () => (leaving.abort(), versions.return()),
      [Symbol.asyncIterator]() {
        return this;
      },
    };
  }

  private async *versionsOf(id: string, signal: AbortSignal, sieve?: Sieve): AsyncGenerator<Version, void> {
    const watched = this.watched.get(id) ?? { followers: 0 };
    this.watched.set(id, watched);
    watched.followers++;
    this.announce(id);
    try {
      for (let told: number | undefined; !signal.aborted && watched.version !== null;) {
        if (watched.version === undefined || watched.version === told) {
          await once(this.news, id, { signal }).catch(() => undefined);
          continue;
        }
        told = watched.version;
        const version = sieve ? await sieve(told) : told;
        if (version === undefined) continue;
        yield { id, version };
        await sleep(QUIET_MS, undefined, { signal }).catch(() => undefined);
      }
    } finally {
      if (--watched.followers === 0) this.watched.delete(id);
    }
  }

  private async poll(ids: string[]): Promise<void> {
    if (ids.length === 0) return;
    const rows = await this.database.manager.query<{ id: string; version: number | null }[]>(this.sql, [ids]);
    for (const { id, version } of rows) {
      const watched = this.watched.get(id);
      if (!watched || (version !== null && version <= (watched.version ?? 0))) continue;
      watched.version = version;
      this.news.emit(id);
    }
  }
}
