import {
  reasonsIn,
  SIDES,
  timelineSteps,
  type BattleFile,
  type BattleView,
  type Ruleset,
  type Steps,
  type Viewer,
} from '@sandtable/battle';
import { Replay, reviewSteps, type Review } from '@sandtable/review';
import { shareStructure } from '../../api/share-structure';
import type { Entry } from '../feed/feed';

/** A finished battle, folded in this browser: any moment of it, through any eyes, with no request. */
export class Recording {
  private lastView: BattleView | undefined;

  private constructor(
    readonly file: BattleFile,
    readonly replay: Replay,
    readonly review: Review,
    private readonly timelines: ReadonlyMap<Viewer, Entry[]>,
  ) {}

  static *steps(ruleset: Ruleset, file: BattleFile): Steps<Recording> {
    const replay = yield* Replay.steps(ruleset, file.entries);
    const review = yield* reviewSteps(ruleset, file.entries);
    const reasons = new Map(reasonsIn(file).map(({ seq, text }) => [seq, text]));
    const timelines = new Map<Viewer, Entry[]>();
    for (const eyes of ['umpire', ...SIDES] as const) {
      const told: Entry[] = [];
      for (const entry of timelineSteps(ruleset, file.entries, eyes)) {
        told.push({ ...entry, reason: reasons.get(entry.seq) ?? null });
        yield;
      }
      timelines.set(eyes, told);
    }
    return new Recording(file, replay, review, timelines);
  }

  viewAt(seq: number, eyes: Viewer): BattleView {
    return (this.lastView = shareStructure(this.lastView, this.replay.viewAt(seq, eyes)));
  }

  /** For the whole truth, or a side. */
  told(eyes: Viewer): Entry[] | undefined {
    return this.timelines.get(eyes);
  }
}
