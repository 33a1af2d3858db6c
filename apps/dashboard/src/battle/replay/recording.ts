import {
  finished,
  reasonsIn,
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

export interface Folded {
  file: BattleFile;
  replay: Replay;
  /** The timeline with the whole truth. */
  truth: Entry[];
}

function* tellingSteps(ruleset: Ruleset, file: BattleFile, eyes: Viewer): Steps<Entry[]> {
  const reasons = new Map(reasonsIn(file).map(({ seq, text }) => [seq, text]));
  const told: Entry[] = [];
  for (const entry of timelineSteps(ruleset, file.entries, eyes)) {
    told.push({ ...entry, reason: reasons.get(entry.seq) ?? null });
    yield;
  }
  return told;
}

/** All of a recording but its review. */
export function* foldSteps(ruleset: Ruleset, file: BattleFile): Steps<Folded> {
  const replay = yield* Replay.steps(ruleset, file.entries);
  return { file, replay, truth: yield* tellingSteps(ruleset, file, 'umpire') };
}

/** A finished battle, folded in this browser: any moment of it, through any eyes, with no request. */
export class Recording {
  readonly file: BattleFile;
  readonly replay: Replay;
  private readonly timelines = new Map<Viewer, Entry[]>();
  private lastView: BattleView | undefined;

  constructor(
    { file, replay, truth }: Folded,
    readonly review: Review,
  ) {
    this.file = file;
    this.replay = replay;
    this.timelines.set('umpire', truth);
  }

  static *steps(ruleset: Ruleset, file: BattleFile): Steps<Recording> {
    return new Recording(yield* foldSteps(ruleset, file), yield* reviewSteps(ruleset, file.entries));
  }

  viewAt(seq: number, eyes: Viewer): BattleView {
    return (this.lastView = shareStructure(this.lastView, this.replay.viewAt(seq, eyes)));
  }

  /** A side's timeline is told when it is first asked for. */
  told(eyes: Viewer): Entry[] {
    const told = this.timelines.get(eyes) ?? finished(tellingSteps(this.replay.ruleset, this.file, eyes));
    this.timelines.set(eyes, told);
    return told;
  }
}
