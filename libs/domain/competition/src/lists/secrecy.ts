// Until when an event's armies stay secret.
import type { ListRules } from './list-rules';

/** How far an event has got. */
export interface ListProgress {
  now: number;
  hasBegun: boolean;
  isFinished: boolean;
  /** An organiser can reveal them early, whichever moment was planned. */
  isRevealedByOrganiser: boolean;
}

export function isPastDeadline({ deadline }: ListRules, now: number): boolean {
  return deadline !== null && now >= deadline;
}

export function areListsRevealed(rules: ListRules, progress: ListProgress): boolean {
  const hasCome: Record<ListRules['reveal'], boolean> = {
    atOnce: true,
    deadline: isPastDeadline(rules, progress.now),
    firstRound: progress.hasBegun,
    finish: progress.isFinished,
    organiser: false,
  };
  return rules.ask !== 'nothing' && (progress.isRevealedByOrganiser || hasCome[rules.reveal]);
}

export function areFactionsRevealed(rules: ListRules, progress: ListProgress): boolean {
  return (rules.ask !== 'nothing' && !rules.secretFactions) || areListsRevealed(rules, progress);
}

/** For another event on the same plan. The old deadline would reveal its lists at once. */
export function withoutDeadline(rules: ListRules): ListRules {
  return { ...rules, deadline: null, reveal: rules.reveal === 'deadline' ? 'firstRound' : rules.reveal };
}
