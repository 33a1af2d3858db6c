import { reviewSchema } from '@sandtable/review';
import type { SchemaPart } from '@sandtable/server-platform';
import { hindsightSchema, storyConnectionSchema, storyQuerySchema } from './review.shapes';

const EYES = `"${storyQuerySchema.shape.eyes.description}" eyes: Viewer`;

export const reviewGraphql: SchemaPart = {
  outputs: [reviewSchema, storyConnectionSchema, hindsightSchema, storyQuerySchema.shape.omit],
  inputs: [],
  sdl: /* GraphQL */ `
    extend type Battle {
      "Statistics, luck, turning points and missed chances, once the battle is over."
      review: ReviewOutcome!
      "The timeline by pulse or activation, with the odds of every roll. A cursor counts the parts that pass the filter."
      story(
        ${EYES}
        "Only what this model or team did or suffered."
        unit: String
        "Only what this side took part in."
        side: Side
        "Only events of this kind."
        kind: EventKind
        "What to leave out."
        omit: StoryOmission
        first: Int
        after: String
        last: Int
        before: String
      ): StoryOutcome!
      "A moment as somebody knew it at the time."
      hindsight(${EYES}, "The entry that it follows. By default, the latest." at: Int): HindsightOutcome!
    }

    "The review, or why there is none yet."
    union ReviewOutcome = Review | Conflict
    "A page of the story, or why those eyes cannot be had yet."
    union StoryOutcome = StoryConnection | Conflict
    "The moment, or why it cannot be had."
    union HindsightOutcome = Hindsight | Conflict | NotFound
  `,
};
