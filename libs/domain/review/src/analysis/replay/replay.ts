import {
  finished,
  replay,
  replaySteps,
  takeBackTargets,
  timelineOf,
  viewOf,
  type Battle,
  type BattleView,
  type Entry,
  type Fact,
  type Game,
  type ReplayStart,
  type Ruleset,
  type Sketch,
  type Steps,
  type TimelineEntry,
  type Viewer,
} from '@sandtable/battle';
import type { Table } from '@sandtable/battlefield';
import type { TurnSpan } from '../review-shapes';
import { Cast, sideNamesOf } from '../timeline/cast';
import { topicOf } from '../timeline/headings';
import { FactReader } from './facts';

/** No seek folds more entries than this. */
export const CHECKPOINT_EVERY = 16;

/** `umpire` is the whole truth; a side is what it knew at that moment; `spectator` is what both knew. */
export type Eyes = Viewer;

export type TableSketch = Sketch<Table>;

/** A whole log, with any moment of it at hand. A number outside the log means its nearer end. */
export class Replay<G extends Game = Game> {
  private readonly timelines = new Map<Eyes, TimelineEntry<G>[]>();
  private latest?: Battle<G>;

  private constructor(
    readonly ruleset: Ruleset<G>,
    readonly entries: readonly Entry[],
    /** The battle at regular intervals, and wherever a take-back returns to. */
    private readonly checkpoints: ReadonlyMap<number, Battle<G>>,
  ) {}

  static of<G extends Game>(ruleset: Ruleset<G>, entries: readonly Entry[]): Replay<G> {
    return finished(Replay.steps(ruleset, entries));
  }

  /** Pauses after each entry. */
  static *steps<G extends Game>(ruleset: Ruleset<G>, entries: readonly Entry[]): Steps<Replay<G>> {
    if (entries.length === 0) throw new Error('There are no entries to replay.');
    const returnedTo = new Set(takeBackTargets(entries));
    const checkpoints = new Map<number, Battle<G>>();
    for (const { entry, battle } of replaySteps(ruleset, entries)) {
      if (entry.seq % CHECKPOINT_EVERY === 1 || returnedTo.has(entry.seq)) checkpoints.set(entry.seq, battle);
      yield;
    }
    return new Replay(ruleset, entries, checkpoints);
  }

  get length(): number {
    return this.entries.length;
  }

  /** The referee's own state, secrets and all. */
  battleAt(wanted: number): Battle<G> {
    const seq = this.within(wanted);
    let from = seq;
    while (!this.checkpoints.has(from) && from !== this.latest?.seq) from -= 1;
    const battle = (this.checkpoints.get(from) ?? this.latest) as Battle<G>;
    const run = this.entries.slice(from, seq);
    this.latest = replay(this.ruleset, run, this.startAt(battle, run));
    return this.latest;
  }

  viewAt(seq: number, eyes: Eyes = 'umpire'): BattleView<G> {
    return viewOf(this.ruleset, this.battleAt(seq), eyes);
  }

  castAt(seq: number, eyes: Eyes = 'umpire'): Cast {
    return Cast.of(this.ruleset, this.gameAt(seq, eyes), sideNamesOf(this.battleAt(seq).setup));
  }

  /** Null on a real table. `castAt` has the name and condition of each piece. */
  sketchAt(seq: number, eyes: Eyes = 'umpire'): TableSketch | null {
    return this.ruleset.review.sketch(this.gameAt(seq, eyes)) as TableSketch | null;
  }

  /** The whole truth as a turn ended. Its last entry may go on to begin the next, and that much is left out. */
  endOfTurn({ turn, to }: TurnSpan): { cast: Cast; sketch: TableSketch | null } {
    const { ruleset } = this;
    const [run, start] = this.run(to, to);
    let last = start?.battle;
    let isOver = false;
    replaySteps(ruleset, run, start, (event, battle) => {
      const { opens } = topicOf(ruleset, event);
      isOver ||= opens !== undefined && 'turn' in opens && opens.turn > turn;
      if (!isOver) last = battle;
    }).next();
    const { position, setup } = last ?? this.battleAt(to);
    const view = ruleset.view(position.game, 'umpire');
    return {
      cast: Cast.of(ruleset, view, sideNamesOf(setup)),
      sketch: ruleset.review.sketch(view) as TableSketch | null,
    };
  }

  /** What one entry did, in terms that every game shares: for drawing its moves, shots and blasts. */
  factsAt(seq: number, eyes: Eyes = 'umpire'): Fact[] {
    const [run, start] = this.run(seq, seq);
    const reader = new FactReader(this.ruleset, eyes, start?.battle.position.game);
    const facts: Fact[] = [];
    replaySteps(this.ruleset, run, start, (event, battle) =>
      facts.push(...reader.read(event, battle)),
    ).next();
    return facts;
  }

  /** The entries from one to another, both included, each as it was told at the time. */
  toldBetween(from: number, to: number, eyes: Eyes = 'umpire'): TimelineEntry<G>[] {
    const [run, start] = this.run(from, to);
    return timelineOf(this.ruleset, run, eyes, start);
  }

  /** Every entry as it was told at the time. It is worked out once for each pair of eyes. */
  told(eyes: Eyes = 'umpire'): TimelineEntry<G>[] {
    const told = this.timelines.get(eyes) ?? this.toldBetween(1, this.length, eyes);
    this.timelines.set(eyes, told);
    return told;
  }

  private within(seq: number): number {
    return Math.min(this.length, Math.max(1, Math.trunc(seq) || 1));
  }

  private gameAt(seq: number, eyes: Eyes): G['view'] {
    return this.ruleset.view(this.battleAt(seq).position.game, eyes);
  }

  private startAt(battle: Battle<G>, run: readonly Entry[]): ReplayStart<G> {
    return { battle, earlier: takeBackTargets(run).flatMap((seq) => this.checkpoints.get(seq) ?? []) };
  }

  private run(from: number, to: number): [readonly Entry[], ReplayStart<G> | undefined] {
    const before = this.within(from) - 1;
    const run = this.entries.slice(before, this.within(to));
    return [run, before > 0 ? this.startAt(this.battleAt(before), run) : undefined];
  }
}
