import type { BattleView, TimelineEntry, Typed, Viewer } from '@sandtable/battle';
import { withoutAliases } from '@sandtable/game-graphql';
import { asRequestError, expected, read, RequestError, unreachable } from '../../api/client';
import { follow } from '../../api/follow';
import { persistently } from '../../api/retry';
import { shareStructure } from '../../api/share-structure';
import { documentsOf, TIMELINE_PAGE, type GameDocuments, type Wire } from '../../api/wire';

const STATES_KEPT = 300;
/** Updates that come faster than this, in milliseconds, are drawn together. */
const REDRAW_EVERY = 40;

export type Entry = TimelineEntry & { reason: string | null };
export type Update = { entry: Entry; state: BattleView };
export type Reader = { id: string; key: string | undefined; viewer: Viewer };
export type LocalVerdict =
  ({ __typename: 'OrderAccepted' } & Update) | { __typename: 'Refused'; message: string; rule?: string };

type Failure = { __typename: 'Conflict' | 'NotFound' | 'Forbidden'; message: string };
type Answer<Fields> = { battle: ({ __typename: 'Battle' } & Fields) | Failure };
type Timeline = { edges: { node: Entry }[] };
type Updates = { battleUpdates: ({ __typename: 'BattleUpdate' } & Update) | Failure };

export interface FeedSnapshot {
  latest: BattleView | null;
  /** Entry 1 first, with none missing. A battle that had already closed has none: its file has them. */
  entries: Entry[];
  error: RequestError | null;
}

/** One battle as one viewer knows it, kept up to date for as long as anybody listens. */
export class Feed {
  readonly documents: GameDocuments;
  private snapshot: FeedSnapshot = { latest: null, entries: [], error: null };
  private readonly states = new Map<number, BattleView>();
  private readonly listeners = new Set<() => void>();
  private running: AbortController | undefined;
  private redraw: ReturnType<typeof setTimeout> | undefined;

  constructor(
    readonly wire: Wire,
    readonly reader: Reader,
  ) {
    this.documents = documentsOf(wire);
  }

  readonly current = (): FeedSnapshot => this.snapshot;

  readonly listen = (listener: () => void): (() => void) => {
    this.listeners.add(listener);
    if (this.listeners.size === 1) this.restart();
    return () => {
      this.listeners.delete(listener);
      if (this.listeners.size === 0) this.running?.abort();
    };
  };

  readonly restart = (): void => {
    this.running?.abort();
    const { signal } = (this.running = new AbortController());
    this.run(signal).catch(
      (error: unknown) => signal.aborted || this.publish({ error: asRequestError(error) }),
    );
  };

  /** The same update may come from the subscription and as the answer to an order, in either order. */
  take(update: Update, { atOnce = false } = {}): void {
    const { entry, state } = withoutAliases(update);
    const { latest, entries } = this.snapshot;
    // After a restore, the server's log can differ from what this page has seen.
    if ((entries[entry.seq - 1]?.hash ?? entry.hash) !== entry.hash) return this.restart();
    const isNewer = state.seq > (latest?.seq ?? 0);
    this.publish({
      entries: entry.seq === entries.length + 1 ? [...entries, entry] : entries,
      latest: isNewer ? this.remember(state) : latest,
    });
    if (atOnce) this.notify();
    if (state.phase === 'closed') this.running?.abort();
  }

  /** Only a feed with no server behind it judges orders itself. */
  give?(order: Typed): LocalVerdict;

  knownState(seq: number): BattleView | undefined {
    return this.states.get(seq);
  }

  async stateAt(at: number | undefined): Promise<BattleView> {
    const answer = await read<Answer<{ state: BattleView | null }>, object>(this.documents.state, {
      ...this.reader,
      at,
    });
    const { state } = expected(answer.battle, 'Battle');
    if (!state) throw new RequestError('This battle has no such moment.');
    return this.remember(withoutAliases(state));
  }

  private async run(signal: AbortSignal): Promise<void> {
    const offline = (): void => this.publish({ error: unreachable() });
    const loaded = await persistently(() => this.load(), offline, signal);
    if (signal.aborted) return;
    this.publish({ ...loaded, error: null });
    this.notify();
    if (loaded.latest.phase === 'closed') return;
    let connections = 0;
    await follow<Updates, Reader & { after: number }>({
      document: this.documents.updates,
      variables: async () => {
        const { entries, latest } = this.snapshot;
        const stored = connections++ === 0 ? Infinity : await this.storedSeq();
        // The last entry that both have comes again, to be compared: a restore may have cut the log short.
        return { ...this.reader, after: Math.min(entries.length, latest?.seq ?? 1, stored) - 1 };
      },
      onData: ({ battleUpdates: update }) => {
        if (update.__typename === 'BattleUpdate') return this.take(update);
        if (update.__typename === 'Conflict') return this.restart();
        this.running?.abort();
        this.publish({ error: new RequestError(update.message) });
      },
      signal,
    });
  }

  /** A failure is left for the subscription to report. */
  private async storedSeq(): Promise<number> {
    const { battle } = await read<Answer<{ seq: number }>, object>(this.documents.seq, this.reader);
    return battle.__typename === 'Battle' ? battle.seq : Infinity;
  }

  private async load(): Promise<{ latest: BattleView; entries: Entry[] }> {
    this.states.clear();
    const latest = await this.stateAt(undefined);
    const entries: Entry[] = [];
    while (latest.phase !== 'closed' && entries.length < latest.seq) {
      const page = {
        ...this.reader,
        after: String(entries.length),
        first: Math.min(TIMELINE_PAGE, latest.seq - entries.length),
      };
      const answer = await read<Answer<{ timeline: Timeline }>, object>(this.documents.timeline, page);
      const { edges } = expected(answer.battle, 'Battle').timeline;
      if (edges.length === 0) throw new RequestError('Part of the timeline is missing.');
      entries.push(...edges.map(({ node }) => withoutAliases(node)));
    }
    return { latest, entries };
  }

  private remember(state: BattleView): BattleView {
    const shared = shareStructure(this.snapshot.latest, state);
    this.states.set(state.seq, shared);
    const [oldest] = this.states.keys();
    if (this.states.size > STATES_KEPT && oldest !== undefined) this.states.delete(oldest);
    return shared;
  }

  private publish(changes: Partial<FeedSnapshot>): void {
    this.snapshot = { ...this.snapshot, ...changes };
    this.redraw ??= setTimeout(() => this.notify(), REDRAW_EVERY);
  }

  private notify(): void {
    clearTimeout(this.redraw);
    this.redraw = undefined;
    this.listeners.forEach((listener) => listener());
  }
}
