import { Injectable } from '@nestjs/common';
import {
  clearanceOf,
  headingOf,
  type Battle,
  type BattleView,
  type Entry,
  type Ruleset,
  type TimelineEntry,
  type Viewer,
} from '@sandtable/battle';
import {
  bytesOf,
  Cache,
  conflict,
  Database,
  deferredField,
  numberedPage,
  ofGame,
  shared,
  type Connection,
  type Failure,
  type NumberedPage,
} from '@sandtable/server-platform';
import { endsFollowing, type Access } from '../access/access';
import { Feeds } from '../referee/feeds';
import { States } from '../referee/states';
import { bytesOfBattle } from '../rules/battle-size';
import { RuleRunner, type LogRef, type RuleRequest } from '../rules/rule-runner';
import { reasonsOf } from '../store/reasons';
import type { BattleState, BattleUpdate, OddsAnswer, ToldEntry } from './play.shapes';
import { readOrder } from './read-order';

/** Prompts are costly, and a reader of the timeline alone never asks for them. */
export const withState = deferredField('state');
const withEvents = deferredField('events');

function eventsOf(ruleset: Ruleset, { events }: TimelineEntry): ToldEntry['events'] {
  return events.map((told) => ({ ...told, event: ofGame(ruleset, told.event) }));
}

function stateFrom(ruleset: Ruleset, view: BattleView): BattleState {
  const prompts = view.prompts.map((prompt) => ofGame(ruleset, prompt));
  return { ...view, prompts, game: ofGame(ruleset, view.game) };
}

const UPDATES_KEPT_MS = 2000;

interface Weighed {
  update: BattleUpdate;
  bytes: number;
}

/** Everything that is told of a log. It all passes through the kernel's `viewOf` and `timelineOf`. */
@Injectable()
export class BattleViews {
  private readonly views = new WeakMap<Battle, Map<string, Promise<() => BattleState>>>();
  /** So that a new entry is read and told once for each audience, however many are following. */
  private readonly recent = new Cache<Promise<BattleUpdate>>('updates', UPDATES_KEPT_MS);

  constructor(
    private readonly database: Database,
    private readonly rules: RuleRunner,
    private readonly states: States,
    private readonly feeds: Feeds,
  ) {}

  async state({ record, clearance }: Access, at = record.seq): Promise<BattleState | undefined> {
    return at > record.seq ? undefined : this.stateOf(record, await this.states.at(record, at), clearance);
  }

  timeline({ record, clearance }: Access, page: NumberedPage): Promise<Connection<ToldEntry>> {
    return numberedPage(page, record.seq, async (after, upTo) =>
      this.tell(record, await this.states.entriesBetween(record, after, upTo), clearance),
    );
  }

  async odds({ record, clearance }: Access, order: unknown): Promise<OddsAnswer> {
    const { ruleset } = record;
    const checked = readOrder(ruleset, order);
    if (!ruleset.schemas.order.safeParse(checked).success) return { odds: null };
    const battle = await this.states.at(record, record.seq);
    const input = { view: (await this.stateOf(record, battle, clearance)).game, order: checked };
    return {
      odds: await this.rules.run(record, { name: 'odds', kind: clearance, battle, input, brings: checked }),
    };
  }

  /** Undefined when the battle has closed and the reader has it all. */
  follow(
    { record, clearance }: Access,
    after = record.seq,
  ): AsyncIterable<BattleUpdate> | Failure | undefined {
    if (after > record.seq) {
      return conflict(
        'ahead-of-log',
        `The log ends at entry ${record.seq}, before entry ${after}.`,
        record.seq,
      );
    }
    if (after === record.seq && record.progress.phase === 'closed') return undefined;
    return this.feeds.follow({
      feed: 'log',
      battleId: record.id,
      after,
      load: (from, upTo) => this.sharedUpdates(record, from, upTo, clearance),
      isLast: ({ entry }) => endsFollowing(entry, clearance, record.seq),
    });
  }

  async stateOf(log: LogRef, battle: Battle, audience: Viewer): Promise<BattleState> {
    return (await this.stateWhenAsked(log, battle, audience))();
  }

  stateWhenAsked(log: LogRef, battle: Battle, audience: Viewer): Promise<() => BattleState> {
    const viewer = clearanceOf(battle, audience);
    const input = { battle, viewer, withoutGamePrompts: log.setAside };
    const kind = log.setAside ? `${viewer} set aside` : viewer;
    const known = this.views.get(battle) ?? new Map<string, Promise<() => BattleState>>();
    let asked = known.get(kind);
    if (!asked) {
      let state: BattleState | undefined;
      asked = this.rules.lazily(log, { name: 'view', kind, battle, input }).then(
        (view) => () => (state ??= stateFrom(log.ruleset, view())),
        (error: unknown) => {
          known.delete(kind);
          throw error;
        },
      );
      this.views.set(battle, known.set(kind, asked));
    }
    return asked;
  }

  async tell(log: LogRef, entries: readonly Entry[], viewer: Viewer): Promise<ToldEntry[]> {
    const reasons = await this.reasonsFor(log.id, entries);
    const timeline = await this.rules.run(log, await this.telling(log, entries, viewer));
    return timeline.map((entry) => ({
      ...entry,
      reason: reasons.get(entry.seq) ?? null,
      events: eventsOf(log.ruleset, entry),
    }));
  }

  /** Narrating folds the entry again, and a program that gives an order often wants only its number. */
  async tellWhenAsked(log: LogRef, entry: Entry, viewer: Viewer): Promise<ToldEntry> {
    const { ruleset } = log;
    const reasons = await this.reasonsFor(log.id, [entry]);
    const timeline = await this.rules.lazily(log, await this.telling(log, [entry], viewer));
    const heading = headingOf(ruleset, entry, await this.states.at(log, entry.seq));
    return withEvents({ reason: reasons.get(entry.seq) ?? null, ...heading }, () =>
      timeline().flatMap((told) => eventsOf(ruleset, told)),
    );
  }

  private async telling(
    log: LogRef,
    entries: readonly Entry[],
    viewer: Viewer,
  ): Promise<RuleRequest<'timeline'>> {
    const start = await this.states.startOf(log, entries);
    const kind = entries.length > 1 ? 'page' : 'entry';
    return {
      name: 'timeline',
      kind,
      battle: start?.battle,
      input: { ...start, entries, viewer },
      brings: entries,
    };
  }

  private async reasonsFor(battleId: string, entries: readonly Entry[]): Promise<Map<number, string>> {
    const seqs = entries.filter(({ seat }) => seat === 'umpire').map(({ seq }) => seq);
    const rows = await reasonsOf(this.database.manager, battleId, seqs);
    return new Map(rows.map(({ seq, text }) => [seq, text]));
  }

  private sharedUpdates(log: LogRef, after: number, upTo: number, viewer: Viewer): Promise<BattleUpdate[]> {
    const updates: Promise<BattleUpdate>[] = [];
    let rest: Promise<Weighed[]> | undefined;
    for (let seq = after + 1; seq <= upTo; seq++) {
      const key = `${log.id} ${seq} ${viewer}`;
      let update = this.recent.get(key);
      if (!update) {
        rest ??= this.updates(log, seq - 1, upTo, viewer);
        const weighed = rest.then((all) => all.find(({ update }) => update.entry.seq === seq) as Weighed);
        const pending = (update = weighed.then(({ update }) => update));
        this.recent.set(key, pending, 0);
        weighed.then(
          ({ bytes }) => this.recent.set(key, pending, bytes),
          () => this.recent.delete(key),
        );
      }
      updates.push(update);
    }
    return Promise.all(updates);
  }

  private async updates(log: LogRef, after: number, upTo: number, viewer: Viewer): Promise<Weighed[]> {
    const entries = await this.states.entriesBetween(log, after, upTo);
    const told = await this.tell(log, entries, viewer);
    const updates: Weighed[] = [];
    let battle = after > 0 ? await this.states.at(log, after) : undefined;
    for (const [index, entry] of entries.entries()) {
      battle = await this.states.after(log, battle, [entry]);
      const state = await this.stateWhenAsked(log, battle, viewer);
      const update = shared(withState({ entry: told[index] as ToldEntry }, state));
      // The states of one run share nearly all their memory.
      updates.push({ update, bytes: bytesOf(told[index]) + bytesOfBattle(battle) / entries.length });
    }
    return updates;
  }
}
