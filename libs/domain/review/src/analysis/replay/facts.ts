import {
  isCommonEvent,
  type Battle,
  type Fact,
  type Game,
  type Ruleset,
  type Typed,
  type Viewer,
} from '@sandtable/battle';

/** Reads the facts out of a run of events, as a fold's witness hears them. */
export class FactReader<G extends Game> {
  private earlier: G['event'][] = [];

  constructor(
    private readonly ruleset: Ruleset<G>,
    private readonly eyes: Viewer,
    private before?: G['state'],
  ) {}

  read(event: Typed, { position: { game: after } }: Battle<G>): Fact[] {
    const { ruleset, earlier, before = after } = this;
    this.before = after;
    const known = isCommonEvent(event) ? undefined : ruleset.reveal(event, this.eyes, after);
    if (!known) return [];
    const facts = ruleset.review.facts(known, { before, after, earlier });
    earlier.push(known);
    return facts;
  }

  endEntry(): void {
    this.earlier = [];
  }
}
