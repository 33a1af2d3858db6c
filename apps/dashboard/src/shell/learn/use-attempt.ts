import type { Ruleset, Setup } from '@sandtable/battle';
import { Attempt, LEARNER, type Lesson, type Step } from '@sandtable/lessons';
import { useState } from 'react';
import type { Wire } from '../../api/wire';
import type { FeedSnapshot } from '../../battle/feed/feed';
import { LocalFeed } from '../../battle/feed/local-feed';
import { useFeed } from '../../battle/feed/use-feed';

/** A lesson as the learner has been shown it, which trails the attempt while the opponent's moves are acted out. */
export interface Learning extends FeedSnapshot {
  feed: LocalFeed;
  setup: Setup;
  /** Goes up whenever the battle is wound back. */
  go: number;
  stepsDone: number;
  /** Undefined once the lesson is finished. */
  step: Step | undefined;
  mistake: string | null;
  isActingOut: boolean;
  retry(): void;
  restart(): void;
  showMe(): void;
}

interface Go {
  number: number;
  attempt: Attempt;
  feed: LocalFeed;
}

export function useAttempt(wire: Wire, ruleset: Ruleset, lesson: Lesson): Learning {
  const goAt = (attempt: Attempt, number: number): Go => ({
    number,
    attempt,
    feed: new LocalFeed(wire, attempt, LEARNER),
  });
  const [{ number, attempt, feed }, setGo] = useState(() => goAt(new Attempt(ruleset, lesson), 0));
  const snapshot = useFeed(feed);
  const isActingOut = !feed.isUpToDate;
  const [stepsDone, setStepsDone] = useState(0);
  if (!isActingOut && stepsDone !== attempt.stepsDone) setStepsDone(attempt.stepsDone);

  function showMe(): void {
    const shown = goAt(attempt.readyToShow(), number + 1);
    for (const order of attempt.step?.solution ?? []) shown.attempt.give(order);
    shown.feed.catchUp();
    setGo(shown);
  }
  return {
    ...snapshot,
    ...{ feed, stepsDone, isActingOut, showMe },
    go: number,
    setup: attempt.local.battle.setup,
    step: lesson.steps[stepsDone],
    mistake: isActingOut ? null : attempt.mistake,
    retry: () => setGo(goAt(attempt.retried(), number + 1)),
    restart: () => setGo(goAt(new Attempt(ruleset, lesson), number + 1)),
  };
}
