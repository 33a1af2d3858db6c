import type { Moment } from '../contract/reports';
import type { Game, Ruleset } from '../contract/ruleset';
import { knowsSecretsOf, type Seat, type Viewer } from '../contract/seats';
import type { Typed } from '../contract/shapes';
import type { Battle } from '../log/battle';
import type { Entry } from '../log/entry';
import { replaySteps, type ReplayStart } from '../log/replay';
import { isCommonEvent } from '../referee/event-kinds';
import type { CommonEvent, LoggedEvent } from '../referee/events';
import { narrateCommon } from './narration';
import { namesIn, tellEvent, type ToldEvent } from './telling';

export type { ToldEvent };

/** An entry as one viewer may know it. That an order was given is public; the events tell the rest. */
export interface TimelineEntry<G extends Game = Game> {
  seq: number;
  seat: Seat | null;
  at: number;
  hash: string;
  /** Where play stood afterwards. */
  moment: Moment;
  /** Whether the players declared a measurement or a die for it. */
  declared: boolean;
  events: ToldEvent<G>[];
}

function revealCommon(event: LoggedEvent, viewer: Viewer): CommonEvent {
  switch (event.type) {
    case 'Created':
      return { type: event.type, commitment: event.commitment };
    case 'SeatClaimed':
      return { type: event.type, seat: event.seat, contribution: event.contribution };
    case 'SeatPassed':
      return { type: event.type, seat: event.seat, how: event.how };
    case 'Restored':
      return viewer === 'umpire' ? event : { ...event, formerSecret: null };
    case 'QuestionAsked':
      return knowsSecretsOf(viewer, event.side)
        ? event
        : { type: event.type, side: event.side, question: null };
    default:
      return event;
  }
}

function tell<G extends Game>(
  ruleset: Ruleset<G>,
  event: Typed,
  battle: Battle<G>,
  viewer: Viewer,
): ToldEvent<G>[] {
  const { game } = battle.position;
  if (!isCommonEvent(event)) return tellEvent(ruleset, battle.setup, { event, game }, viewer);
  const isSecret = event.type === 'AwayOrderSet' || event.type === 'AwayOrderFollowed';
  if (isSecret && !knowsSecretsOf(viewer, event.side)) return [];
  const revealed = revealCommon(event, viewer);
  const narration = narrateCommon(revealed, namesIn(ruleset, battle.setup, game), ruleset.awayOrders);
  return [{ ...narration, event: revealed, instruction: null, moment: ruleset.moment(game), groups: [] }];
}

/** What every viewer may know of an entry. */
export function headingOf<G extends Game>(
  ruleset: Ruleset<G>,
  { seq, seat, at, hash, answers }: Entry,
  after: Battle<G>,
): Omit<TimelineEntry<G>, 'events'> {
  return { seq, seat, at, hash, moment: ruleset.moment(after.position.game), declared: answers.length > 0 };
}

/** Tells a run of entries to a viewer, one at a time. `start` is needed unless the run begins with the first entry. */
export function* timelineSteps<G extends Game>(
  ruleset: Ruleset<G>,
  entries: readonly Entry[],
  viewer: Viewer,
  start?: ReplayStart<G>,
): Generator<TimelineEntry<G>> {
  const told: ToldEvent<G>[] = [];
  const steps = replaySteps(ruleset, entries, start, (event, battle) => {
    told.push(...tell(ruleset, event, battle, viewer));
  });
  for (const { entry, battle } of steps) {
    yield { ...headingOf(ruleset, entry, battle), events: told.splice(0) };
  }
}

export function timelineOf<G extends Game>(...run: Parameters<typeof timelineSteps<G>>): TimelineEntry<G>[] {
  return Array.from(timelineSteps(...run));
}
