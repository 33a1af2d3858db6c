import { Args, Parent, Query, ResolveField, Resolver, Subscription } from '@nestjs/graphql';
import { Allow, anyone, CurrentCaller, type Caller } from '@sandtable/server-identity';
import { AS_IT_COMES, CheckedArgs, type Connection } from '@sandtable/server-platform';
import { Requested, type CompetitionRequest } from '../access/competition-request';
import { competitionViewer } from '../access/permissions';
import { CompetitionVersions } from '../core/competition-versions';
import { CompetitionsService, type Answer } from '../core/competitions.service';
import {
  listingSchema,
  type Coming,
  type CompetitionSummary,
  type CompetitionView,
  type Listing,
  type Version,
} from '../views/competition.shapes';
import type { RoundView } from '../views/round.shapes';
import { MyTableChanges } from './my-table-changes';

@Resolver('Competition')
export class CompetitionsResolver {
  constructor(
    private readonly service: CompetitionsService,
    private readonly versions: CompetitionVersions,
    private readonly myTable: MyTableChanges,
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
  @Allow(anyone, { scope: 'read' })
  comingCompetitions(): Promise<Coming> {
    return this.service.coming();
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
  async competitionChanged(
    @Requested() request: CompetitionRequest,
    @Args('mine') mine?: boolean | null,
  ): Promise<AsyncIterable<Version>> {
    return mine ? this.myTable.follow(request) : this.versions.follow(request.id);
  }
}
