import { Injectable } from '@nestjs/common';
import {
  batchesOf,
  Database,
  FairSemaphore,
  isDatabaseDown,
  NotifyChannel,
  Repeater,
  reportFault,
  Turns,
  type Owner,
} from '@sandtable/server-platform';
import { setTimeout as sleep } from 'node:timers/promises';
import { latestSeqs } from '../store/battle-store';

/** Each battle has two lists that are numbered from 1 and only grow. */
export type Feed = 'log' | 'chat';

const POLL_MS = 1000;
const BATCH = 25;
const WOKEN_AT_A_TIME = 100;
/** How long a slow reader who is catching up keeps others from doing so. */
const CATCHING_UP_MS = 1000;
/** A NOTIFY is a commit of its own, so the announcements of this many milliseconds share one. */
const GATHER_MS = 10;
/** Postgres takes 8,000 bytes, and a line has at most 53. */
const LINES_PER_NOTIFY = 100;

interface Watched {
  latest: Record<Feed, number>;
  followers: number;
  /** Wakes each follower who has read all that there is. */
  waiting: Record<Feed, Set<() => void>>;
}

export interface Following<Item> {
  feed: Feed;
  battleId: string;
  after: number;
  load: (after: number, upTo: number) => Promise<Item[]>;
  isLast?: (item: Item) => boolean;
}

/** A battle's followers have one share between them. */
const ownerFor = (battleId: string): Owner => ({ address: battleId, visitor: battleId });

function unlessDatabaseIsDown(error: unknown): undefined {
  if (!isDatabaseDown(error)) throw error;
}

/**
 * Lets readers follow a feed by its own numbers. Items always come from the database: an announcement
 * only says how far there is to read, and polling makes up for any that is lost.
 */
@Injectable()
export class Feeds {
  private readonly watched = new Map<string, Watched>();
  private readonly channel: NotifyChannel;
  private readonly unsent: string[] = [];
  /** A batch from the middle of a log is shared with nobody, so only a few are in memory at once. */
  private readonly catchingUp = new FairSemaphore({ inAll: 8, forAddress: 4, forVisitor: 4 });
  private repeaters: Repeater[] = [];
  private stopped = false;

  constructor(
    private readonly database: Database,
    private readonly turns: Turns,
  ) {
    this.channel = new NotifyChannel(database, (message) => {
      for (const line of message.split('\n')) {
        const [feed, battleId = '', seq] = line.split(' ');
        if (feed === 'log' || feed === 'chat') this.raise(feed, battleId, Number(seq));
      }
    });
  }

  start(): void {
    this.repeaters = [
      new Repeater(() => this.channel.keepListening(), POLL_MS),
      new Repeater(() => this.poll([...this.watched.keys()]), POLL_MS),
    ];
  }

  async stop(): Promise<void> {
    this.stopped = true;
    for (const { waiting } of this.watched.values())
      for (const wake of [...waiting.log, ...waiting.chat]) wake();
    await Promise.all(this.repeaters.map((repeater) => repeater.stop()));
    await this.channel.close();
  }

  /** Call it after the commit. */
  announce(feed: Feed, battleId: string, seq: number): void {
    this.raise(feed, battleId, seq);
    if (this.unsent.push(`${feed} ${battleId} ${seq}`) === 1) setTimeout(() => this.notify(), GATHER_MS);
  }

  /** It reads only as fast as its reader does, so a slow one has nothing queued for them. */
  follow<Item>(following: Following<Item>): AsyncIterableIterator<Item> {
    const follower = { hasLeft: false, wake: (): void => undefined };
    const items = this.itemsFor(following, follower);
    const iterator: AsyncIterableIterator<Item> = {
      [Symbol.asyncIterator]: () => iterator,
      next: () => items.next(),
      // A generator that is waiting does not hear `return`.
      return: () => {
        follower.hasLeft = true;
        follower.wake();
        return items.return();
      },
    };
    return iterator;
  }

  private async *itemsFor<Item>(
    { feed, battleId, after, load, isLast }: Following<Item>,
    follower: { hasLeft: boolean; wake: () => void },
  ): AsyncGenerator<Item, void> {
    const wake = (): void => follower.wake();
    const watched = this.watch(battleId);
    let leavePlace: (() => void) | undefined;
    try {
      for (let read = after; !follower.hasLeft && !this.stopped; leavePlace?.()) {
        const upTo = Math.min(watched.latest[feed], read + BATCH);
        if (upTo <= read) {
          watched.waiting[feed].add(wake);
          await new Promise<void>((resolve) => (follower.wake = resolve));
          continue;
        }
        let endLookup: (() => void) | undefined;
        if (upTo === read + BATCH) {
          leavePlace = await this.catchingUp.take(ownerFor(battleId));
          if (follower.hasLeft || this.stopped) return;
          endLookup = await this.turns.beginLookup(ownerFor(battleId));
          setTimeout(leavePlace, CATCHING_UP_MS).unref();
        }
        const items = await load(read, upTo).finally(endLookup).catch(unlessDatabaseIsDown);
        if (!items) {
          await sleep(POLL_MS);
          continue;
        }
        // Each is let go once it has been read.
        for (let item = items.shift(); item !== undefined; item = items.shift()) {
          yield item;
          if (isLast?.(item)) return;
        }
        read = upTo;
      }
    } finally {
      leavePlace?.();
      watched.waiting[feed].delete(wake);
      if (--watched.followers === 0) this.watched.delete(battleId);
    }
  }

  private notify(): void {
    while (this.unsent.length > 0 && !this.stopped)
      this.channel.send(this.unsent.splice(0, LINES_PER_NOTIFY).join('\n'));
  }

  private watch(battleId: string): Watched {
    let watched = this.watched.get(battleId);
    if (!watched) {
      watched = { latest: { log: 0, chat: 0 }, followers: 0, waiting: { log: new Set(), chat: new Set() } };
      this.watched.set(battleId, watched);
      this.poll([battleId]).catch(reportFault);
    }
    watched.followers++;
    return watched;
  }

  private raise(feed: Feed, battleId: string, seq: number): void {
    const watched = this.watched.get(battleId);
    if (!watched || !(seq > watched.latest[feed])) return;
    watched.latest[feed] = seq;
    // In their turns, so that the order's answer goes first.
    for (const some of batchesOf([...watched.waiting[feed]], WOKEN_AT_A_TIME))
      this.turns.later('answers', ownerFor(battleId), () => some.forEach((wake) => wake()));
    watched.waiting[feed].clear();
  }

  private async poll(battleIds: string[]): Promise<void> {
    if (battleIds.length === 0) return;
    for (const { id, log, chat } of await latestSeqs(this.database.manager, battleIds)) {
      this.raise('log', id, log);
      this.raise('chat', id, chat);
    }
  }
}
