import type { Question, StoryLine } from '../contract/questions';
import type { Moment, Narration } from '../contract/reports';
import type { Game, Names, Ruleset } from '../contract/ruleset';
import type { Setup } from '../contract/scenario';
import type { Viewer } from '../contract/seats';
import type { Battle } from '../log/battle';
import type { CommonEvent } from '../referee/events';
import { distinct } from '../support/lists';

export type ToldEvent<G extends Game = Game> = Narration & {
  event: G['event'] | CommonEvent;
  /** What to do on a real table because of it. */
  instruction: string | null;
  /** Where play stood just after it. One entry can end a turn and begin the next. */
  moment: Moment;
  /** The teams and formations to which those who took part belonged at that moment. */
  groups: string[];
};

export function namesIn<G extends Game>(ruleset: Ruleset<G>, setup: Setup, game: G['state']): Names {
  return { side: (side) => setup.scenario.sides[side].name, of: (id) => ruleset.nameOf(game, id) };
}

function groupsIn<G extends Game>({ review }: Ruleset<G>, event: G['event'], game: G['state']): string[] {
  const { organisation } = review;
  return organisation
    ? distinct(review.topic(event).about.flatMap((id) => organisation.groupsOf(game, id)))
    : [];
}

/** One of the game's own events, if the viewer may know of it. `game` is the state just after it. */
export function tellEvent<G extends Game>(
  ruleset: Ruleset<G>,
  setup: Setup,
  { event, game }: { event: G['event']; game: G['state'] },
  viewer: Viewer,
): ToldEvent<G>[] {
  const revealed = ruleset.reveal(event, viewer, game);
  if (!revealed) return [];
  const instruction = (setup.table === 'real' && ruleset.instruct?.(revealed, game)) || null;
  const narration = ruleset.narrate(revealed, namesIn(ruleset, setup, game));
  const [moment, groups] = [ruleset.moment(game), groupsIn(ruleset, revealed, game)];
  return [{ ...narration, event: revealed, instruction, moment, groups }];
}

/**
 * An order's events reach the log only when it is complete, so a question in the middle of it brings the news.
 * The seat has heard the first `heard` of them. News that the opponent may not hear makes the question secret.
 */
export function withStory<G extends Game>(
  ruleset: Ruleset<G>,
  { setup, position }: Battle<G>,
  question: Question,
  { events, heard }: { events: G['event'][]; heard: number },
): Question {
  let { game } = position;
  const steps = events.map((event) => ({ event, game: (game = ruleset.evolve(game, event)) })).slice(heard);
  const storyFor = (viewer: Viewer): StoryLine[] =>
    steps
      .flatMap((step) => tellEvent(ruleset, setup, step, viewer))
      .filter(({ routine, instruction }) => !routine || instruction)
      .map(({ sentence, instruction }) => ({ sentence, instruction }));
  const story = storyFor(question.seat);
  if (story.length === 0) return question;
  const isSecret = JSON.stringify(story) !== JSON.stringify(storyFor('spectator'));
  return { ...question, story, ...(isSecret && { secret: true }) };
}
