import { Args, Parent, Query, ResolveField, Resolver, Subscription } from '@nestjs/graphql';
import type { Connection } from '../../../platform/src/common/paging';
import { CheckedArgs } from '../../../platform/src/graphql/arguments';
import { AS_IT_COMES } from '../../../platform/src/graphql/streams';
import type { Caller } from '../../../identity/src/guests/caller';
import { Who } from '../../../platform/src/http/who';
import { Allow, anyone } from '../../../identity/src/permissions';
import { Desk, type Answer } from '../desk';
import { competitionViewer } from '../permissions';
import { Versions } from '../store/versions';
import { Visiting, type Visit } from '../visit';
import {
  listingSchema,
  type CompetitionSummary,
  type CompetitionView,
  type Listing,
  type Version,
} from './competition.shapes';
import type { RoundView } from './round.shapes';

@Resolver('Competition')
export class ReadingResolver {
  constructor(
    private readonly desk: Desk,
    private readonly versions: Versions,
  ) {}

  @Query()
  @Allow(anyone, { scope: 'read' })
  competitions(
    @Who() caller: Caller,
    @CheckedArgs(listingSchema) listing: Listing,
  ): Promise<Connection<CompetitionSummary>> {
    return this.desk.list(caller, listing);
  }

  @Query()
  @Allow(competitionViewer, { scope: 'read' })
  competition(@Visiting() visit: Visit): Answer {
    return this.desk.read(visit);
  }

  @ResolveField()
  round(
    @Parent() { rounds }: CompetitionView,
    @Args('number') number?: number | null,
  ): RoundView | undefined {
    return rounds.findLast((round) => round.number === (number ?? round.number));
  }

  @Subscription('competitionChanged', AS_IT_COMES)
  @Allow(competitionViewer, { scope: 'read' })
  competitionChanged(@Visiting() { id }: Visit): AsyncIterable<Version> {
    return this.versions.follow(id);
  }
}
