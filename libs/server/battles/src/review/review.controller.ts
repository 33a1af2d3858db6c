import { Controller } from '@nestjs/common';
import { reviewSchema, type Review } from '@sandtable/review';
import { Allow } from '@sandtable/server-identity';
import { CheckedQuery, Operation, type Connection, type Failure } from '@sandtable/server-platform';
import type { Access } from '../access/access';
import { readingSchema } from '../access/access.shapes';
import { battleViewer } from '../access/battle-permissions';
import { BattleAccess } from '../reading/battle-access';
import type { Hindsight, HindsightQuery, StoryPart, StoryQuery } from './review.shapes';
import { Reviews } from './reviews.service';
import { Stories } from './stories.service';
import * as shapes from './review.shapes';

@Controller()
export class ReviewController {
  constructor(
    private readonly reviews: Reviews,
    private readonly stories: Stories,
  ) {}

  @Allow(battleViewer(), { scope: 'read' })
  @Operation(
    'GET /api/v1/battles/:id/review',
    'Statistics, luck and turning points, once the battle is over.',
    {
      query: readingSchema,
      answer: reviewSchema,
      failures: ['Conflict', 'NotFound', 'Forbidden'],
    },
  )
  review(@BattleAccess() access: Access): Promise<Review | Failure> {
    return this.reviews.reviewOf(access);
  }

  @Allow(battleViewer(), { scope: 'read' })
  @Operation(
    'GET /api/v1/battles/:id/story',
    'The timeline by pulse or activation, with the odds of every roll.',
    {
      query: readingSchema.extend(shapes.storyQuerySchema.shape),
      answer: shapes.storyConnectionSchema,
      failures: ['Conflict', 'NotFound', 'Forbidden'],
    },
  )
  story(
    @BattleAccess() access: Access,
    @CheckedQuery() query: StoryQuery,
  ): Promise<Connection<StoryPart> | Failure> {
    return this.stories.story(access, query);
  }

  @Allow(battleViewer(), { scope: 'read' })
  @Operation('GET /api/v1/battles/:id/hindsight', 'A moment as somebody knew it at the time.', {
    query: readingSchema.extend(shapes.hindsightQuerySchema.shape),
    answer: shapes.hindsightSchema,
    failures: ['Conflict', 'NotFound', 'Forbidden'],
  })
  hindsight(
    @BattleAccess() access: Access,
    @CheckedQuery() query: HindsightQuery,
  ): Promise<Hindsight | Failure> {
    return this.stories.hindsight(access, query);
  }
}
