import { Controller, Param } from '@nestjs/common';
import { reviewSchema, type Review } from '@sandtable/review';
import { Allow, CurrentCaller, type Caller } from '@sandtable/server-identity';
import { CheckedQuery, Operation, type Connection, type Failure } from '@sandtable/server-platform';
import { Battles } from '../reading/battles.service';
import { readingSchema, type Reading } from '../access/access.shapes';
import { battleViewer } from '../access/battle-permissions';
import type { Hindsight, HindsightQuery, StoryPart, StoryQuery } from './review.shapes';
import { Reviews } from './reviews.service';
import { Stories } from './stories.service';
import * as shapes from './review.shapes';

@Controller()
export class ReviewController {
  constructor(
    private readonly battles: Battles,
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
  review(
    @CurrentCaller() caller: Caller,
    @Param('id') id: string,
    @CheckedQuery() reading: Reading,
  ): Promise<Review | Failure> {
    return this.battles.read(caller, id, reading, (access) => this.reviews.reviewOf(access));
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
    @CurrentCaller() caller: Caller,
    @Param('id') id: string,
    @CheckedQuery() query: Reading & StoryQuery,
  ): Promise<Connection<StoryPart> | Failure> {
    return this.battles.read(caller, id, query, (access) => this.stories.story(access, query));
  }

  @Allow(battleViewer(), { scope: 'read' })
  @Operation('GET /api/v1/battles/:id/hindsight', 'A moment as somebody knew it at the time.', {
    query: readingSchema.extend(shapes.hindsightQuerySchema.shape),
    answer: shapes.hindsightSchema,
    failures: ['Conflict', 'NotFound', 'Forbidden'],
  })
  hindsight(
    @CurrentCaller() caller: Caller,
    @Param('id') id: string,
    @CheckedQuery() query: Reading & HindsightQuery,
  ): Promise<Hindsight | Failure> {
    return this.battles.read(caller, id, query, (access) => this.stories.hindsight(access, query));
  }
}
