import {
  reasonsIn,
  timelineSteps,
  type BattleFile,
  type BattleView,
  type Ruleset,
  type TimelineEntry,
  type Viewer,
} from '@sandtable/battle';
import { Replay, reviewSteps, type Review, type Steps } from '@sandtable/review';
import { shareStructure } from '../../api/share-structure';
import type { Entry } from '../battle/feed/feed';

/** A finished battle, folded in this browser: any moment of it, through any eyes, with no request. */
export class Recording {
  private readonly timelines = new Map<Viewer, Entry[]>();
  private lastView: BattleView | undefined;

  private constructor(
    readonly file: BattleFile,
    readonly replay: Replay,
    readonly review: Review,
    truth: readonly TimelineEntry[],
  ) {
    this.timelines.set('umpire', this.withReasons(truth));
  }

  static *steps(ruleset: Ruleset, file: BattleFile): Steps<Recording> {
    const replay = yield* Replay.steps(ruleset, file.entries);
    const review = yield* reviewSteps(ruleset, file.entries);
    const truth: TimelineEntry[] = [];
    for (const entry of timelineSteps(ruleset, file.entries, 'umpire')) {
      truth.push(entry);
      yield;
    }
    return new Recording(file, replay, review, truth);
  }

  viewAt(seq: number, eyes: Viewer): BattleView {
    return (this.lastView = shareStructure(this.lastView, this.replay.viewAt(seq, eyes)));
  }

  told(eyes: Viewer): Entry[] {
    const told = this.timelines.get(eyes) ?? this.withReasons(this.replay.told(eyes));
    this.timelines.set(eyes, told);
    return told;
  }

  private withReasons(told: readonly TimelineEntry[]): Entry[] {
    const reasons = new Map(reasonsIn(this.file).map(({ seq, text }) => [seq, text]));
    return told.map((entry) => ({ ...entry, reason: reasons.get(entry.seq) ?? null }));
  }
}
