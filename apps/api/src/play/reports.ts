import { Injectable } from '@nestjs/common';
import {
  clearanceOf,
  headingOf,
  replaySteps,
  timelineOf,
  viewOf,
  type Battle,
  type Entry,
  type Ruleset,
  type TimelineEntry,
  type Viewer,
} from '@sandtable/battle';
import { LRUCache } from 'lru-cache';
import { In } from 'typeorm';
import { endsFollowing, type Access } from '../battles/access';
import { deferredField } from '../common/deferred';
import { conflict, type Failure } from '../common/failures';
import { numberedPage, type Connection, type NumberedPage } from '../common/paging';
import { shared } from '../common/shared-events';
import { Database } from '../database/database';
import { EntryStore } from '../log/entry-store';
import { Feeds } from '../log/feeds';
import { ReasonRow } from '../log/reason.entity';
import { States, type LogRef } from '../log/states';
import { ofGame } from '../schema/game-types';
import { readOrder } from './read-order';
import type { BattleState, BattleUpdate, OddsAnswer, ToldEntry } from './play.shapes';

/** Prompts are costly, and a reader of the timeline alone never asks for them. */
export const withState = deferredField('state');
const withEvents = deferredField('events');

function eventsOf(ruleset: Ruleset, { events }: TimelineEntry): ToldEntry['events'] {
  return events.map((told) => ({ ...told, event: ofGame(ruleset, told.event) }));
}

/** Everything that is told of a log. It all passes through the kernel's `viewOf` and `timelineOf`. */
@Injectable()
export class Reports {
  private readonly views = new WeakMap<Battle, Partial<Record<Viewer, BattleState>>>();
  /** So that a new entry is read and told once for each audience, however many are following. */
  private readonly recent = new LRUCache<string, Promise<BattleUpdate>>({
    max: 1000,
    ttl: 2000,
    ttlAutopurge: true,
  });

  constructor(
    private readonly database: Database,
    private readonly entries: EntryStore,
    private readonly states: States,
    private readonly feeds: Feeds,
  ) {}

  async state({ record, clearance }: Access, at = record.seq): Promise<BattleState | undefined> {
    return at > record.seq
      ? undefined
      : this.stateOf(record.ruleset, await this.states.at(record, at), clearance);
  }

  timeline({ record, clearance }: Access, page: NumberedPage): Promise<Connection<ToldEntry>> {
    return numberedPage(page, record.seq, async (after, upTo) =>
      this.tell(record, await this.entries.between(record.id, after, upTo), clearance),
    );
  }

  async odds({ record, clearance }: Access, order: unknown): Promise<OddsAnswer> {
    const { ruleset } = record;
    const checked = readOrder(ruleset, order);
    if (!ruleset.schemas.order.safeParse(checked).success) return { odds: null };
    const { game } = this.stateOf(ruleset, await this.states.at(record, record.seq), clearance);
    return { odds: ruleset.odds(game, checked) ?? null };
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

  stateOf(ruleset: Ruleset, battle: Battle, audience: Viewer): BattleState {
    const viewer = clearanceOf(battle, audience);
    const known = this.views.get(battle) ?? {};
    this.views.set(battle, known);
    if (!known[viewer]) {
      const view = viewOf(ruleset, battle, viewer);
      const prompts = view.prompts.map((prompt) => ofGame(ruleset, prompt));
      known[viewer] = { ...view, prompts, game: ofGame(ruleset, view.game) };
    }
    return known[viewer];
  }

  async tell(log: LogRef, entries: readonly Entry[], viewer: Viewer): Promise<ToldEntry[]> {
    const reasons = await this.reasonsFor(log.id, entries);
    const timeline = timelineOf(log.ruleset, entries, viewer, await this.states.startOf(log, entries));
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
    const start = await this.states.startOf(log, [entry]);
    const heading = headingOf(ruleset, entry, await this.states.at(log, entry.seq));
    return withEvents({ reason: reasons.get(entry.seq) ?? null, ...heading }, () =>
      timelineOf(ruleset, [entry], viewer, start).flatMap((told) => eventsOf(ruleset, told)),
    );
  }

  private async reasonsFor(battleId: string, entries: readonly Entry[]): Promise<Map<number, string>> {
    const seqs = entries.filter(({ seat }) => seat === 'umpire').map(({ seq }) => seq);
    const rows =
      seqs.length > 0 ? await this.database.manager.findBy(ReasonRow, { battleId, seq: In(seqs) }) : [];
    return new Map(rows.map(({ seq, text }) => [seq, text]));
  }

  private sharedUpdates(log: LogRef, after: number, upTo: number, viewer: Viewer): Promise<BattleUpdate[]> {
    const updates: Promise<BattleUpdate>[] = [];
    let rest: Promise<BattleUpdate[]> | undefined;
    for (let seq = after + 1; seq <= upTo; seq++) {
      const key = `${log.id} ${seq} ${viewer}`;
      let update = this.recent.get(key);
      if (!update) {
        rest ??= this.updates(log, seq - 1, upTo, viewer);
        update = rest.then((all) => all.find(({ entry }) => entry.seq === seq) as BattleUpdate);
        this.recent.set(key, update);
        update.catch(() => this.recent.delete(key));
      }
      updates.push(update);
    }
    return Promise.all(updates);
  }

  private async updates(log: LogRef, after: number, upTo: number, viewer: Viewer): Promise<BattleUpdate[]> {
    const entries = await this.entries.between(log.id, after, upTo);
    const told = await this.tell(log, entries, viewer);
    const steps = [...replaySteps(log.ruleset, entries, await this.states.startOf(log, entries))];
    return steps.map(({ battle }, index) =>
      shared(withState({ entry: told[index] as ToldEntry }, () => this.stateOf(log.ruleset, battle, viewer))),
    );
  }
}
