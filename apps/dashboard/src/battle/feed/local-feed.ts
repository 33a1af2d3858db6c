import {
  parseOrder,
  problemInWords,
  timelineOf,
  viewOf,
  type BattleView,
  type LocalBattle,
  type Refusal,
  type Side,
  type Typed,
} from '@sandtable/battle';
import type { Wire } from '../../api/wire';
import { Feed, type Entry, type LocalVerdict, type Update } from './feed';

/** How long an entry stays on show before the next, in milliseconds. */
const PAUSE = { news: 900, routine: 150 };

/** A battle in this browser's memory, and the way in which its player's orders reach it. */
export interface LocalReferee {
  readonly local: LocalBattle;
  /** The opponent may answer before it returns. */
  give(order: Typed): Refusal | undefined;
}

/** Feeds a battle's page with no server. What the opponent does is let out one entry at a time. */
export class LocalFeed extends Feed {
  override readonly restart = (): void => undefined;

  constructor(
    wire: Wire,
    private readonly referee: LocalReferee,
    private readonly side: Side,
  ) {
    super(wire, { id: 'local', key: undefined, viewer: side });
    for (const update of this.updatesAfter(0)) this.take(update);
  }

  /** False while there are entries still to be let out. */
  get isUpToDate(): boolean {
    return this.current().latest?.seq === this.referee.local.battle.seq;
  }

  override stateAt(at: number | undefined): Promise<BattleView> {
    return Promise.resolve(this.viewAt(at ?? this.referee.local.battle.seq));
  }

  override give(input: Typed): LocalVerdict {
    const { seq } = this.referee.local.battle;
    const order = parseOrder(this.referee.local.ruleset, input);
    if (!order.ok) return { __typename: 'Refused', message: order.problems.map(problemInWords).join('. ') };
    const refusal = this.referee.give(order.value);
    if (refusal) return { __typename: 'Refused', ...refusal };
    const [own, ...answers] = this.updatesAfter(seq) as [Update, ...Update[]];
    this.letOut(answers, own.entry);
    return { __typename: 'OrderAccepted', ...own };
  }

  /** Acts out whatever has been played behind this feed's back. */
  catchUp(): void {
    this.letOut(this.updatesAfter(this.current().entries.length));
  }

  private letOut([next, ...rest]: Update[], onShow?: Entry): void {
    if (!next) return;
    const isRoutine = onShow?.events.every(({ routine }) => routine);
    setTimeout(
      () => {
        this.take(next, { atOnce: true });
        this.letOut(rest, next.entry);
      },
      isRoutine ? PAUSE.routine : PAUSE.news,
    );
  }

  private viewAt(seq: number): BattleView {
    return viewOf(this.referee.local.ruleset, this.referee.local.at(seq), this.side);
  }

  /** An umpire here only arranges the first position, which is no news. */
  private updatesAfter(seq: number): Update[] {
    return timelineOf(this.referee.local.ruleset, this.referee.local.entries, this.side)
      .slice(seq)
      .map(({ events, ...entry }) => ({
        entry: {
          ...entry,
          reason: null,
          events: entry.seat === 'umpire' ? events.map((event) => ({ ...event, routine: true })) : events,
        },
        state: this.viewAt(entry.seq),
      }));
  }
}
