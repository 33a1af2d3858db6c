import { Parent, ResolveField, Resolver } from '@nestjs/graphql';
import type { Review } from '@sandtable/review';
import { CheckedArgs, type Connection, type Failure } from '@sandtable/server-platform';
import { ACCESS, type OpenedBattle } from '../reading/battles.service';
import {
  hindsightQuerySchema,
  storyQuerySchema,
  type Hindsight,
  type HindsightQuery,
  type StoryPart,
  type StoryQuery,
} from './review.shapes';
import { Reviews } from './reviews.service';
import { Stories } from './stories.service';

@Resolver('Battle')
export class ReviewResolver {
  constructor(
    private readonly reviews: Reviews,
    private readonly stories: Stories,
  ) {}

  @ResolveField()
  review(@Parent() battle: OpenedBattle): Promise<Review | Failure> {
    return this.reviews.reviewOf(battle[ACCESS]);
  }

  @ResolveField()
  story(
    @Parent() battle: OpenedBattle,
    @CheckedArgs(storyQuerySchema) query: StoryQuery,
  ): Promise<Connection<StoryPart> | Failure> {
    return this.stories.story(battle[ACCESS], query);
  }

  @ResolveField()
  hindsight(
    @Parent() battle: OpenedBattle,
    @CheckedArgs(hindsightQuerySchema) query: HindsightQuery,
  ): Promise<Hindsight | Failure> {
    return this.stories.hindsight(battle[ACCESS], query);
  }
}
