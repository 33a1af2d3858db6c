import { Args, Parent, Query, ResolveField, Resolver, Subscription } from '@nestjs/graphql';
import type { Caller } from '../../../identity/src/callers/caller';
import { Allow, anyone } from '../../../identity/src/permissions';
import type { Connection } from '../../../platform/src/api/paging';
import { CheckedArgs } from '../../../platform/src/graphql/arguments';
import { AS_IT_COMES } from '../../../platform/src/graphql/streams';
import { CurrentCaller } from '../../../identity/src/callers/current-caller';
import { Requested, type CompetitionRequest } from '../access/competition-request';
import { competitionViewer } from '../access/permissions';
import { CompetitionVersions } from '../core/competition-versions';
import { CompetitionsService, type Answer } from '../core/competitions.service';
import {
  listingSchema,
  type CompetitionSummary,
  type CompetitionView,
  type Listing,
  type Version,
} from '../views/competition.shapes';
import type { RoundView } from '../views/round.shapes';

@Resolver('Competition')
export class CompetitionsResolver {
  constructor(
    private readonly service: CompetitionsService,
    private readonly versions: CompetitionVersions,
  ) {}

  @Query()
  @Allow(anyone, { scope: 'read' })
  competitions(
    @CurrentCaller() caller: Caller,
    @CheckedArgs(listingSchema) listing: Listing,
  ): Promise<Connection<CompetitionSummary>> {
    return this.service.list(caller, listing);
  }

  @Query()
  @Allow(competitionViewer, { scope: 'read' })
  competition(@Requested() request: CompetitionRequest): Answer {
    return this.service.read(request);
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
  competitionChanged(@Requested() { id }: CompetitionRequest): AsyncIterable<Version> {
    return this.versions.follow(id);
  }
}
