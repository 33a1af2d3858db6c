import { Args, Mutation, Query, Resolver } from '@nestjs/graphql';
import {
  Allow,
  CLUB,
  CurrentCaller,
  memberOf,
  organiserOf,
  participantOf,
  type Caller,
} from '@sandtable/server-identity';
import { CheckedArgs, CheckedInput, type Connection, type Failure } from '@sandtable/server-platform';
import { Friendlies } from './friendlies.service';
import { friendliesQuerySchema, friendlyReportSchema, friendlyRulingSchema } from './friendlies.shapes';
import type { FriendliesQuery, Friendly, FriendlyReport, FriendlyRuling } from './friendlies.shapes';
import { FRIENDLY } from './friendly-store';

@Resolver()
export class FriendliesResolver {
  constructor(private readonly service: Friendlies) {}

  @Query()
  @Allow(memberOf(CLUB, 'club'), { scope: 'read' })
  friendlies(
    @CurrentCaller() caller: Caller,
    @Args('club') club: string,
    @CheckedArgs(friendliesQuerySchema) query: FriendliesQuery,
  ): Promise<Connection<Friendly>> {
    return this.service.ofClub(caller, club, query);
  }

  @Mutation()
  @Allow(participantOf(FRIENDLY), { scope: 'play' })
  reportFriendly(
    @CurrentCaller() caller: Caller,
    @Args('id') id: string,
    @CheckedInput(friendlyReportSchema) { result }: FriendlyReport,
  ): Promise<Friendly | Failure> {
    return this.service.report(caller, id, result);
  }

  @Mutation()
  @Allow(organiserOf(FRIENDLY), { scope: 'organise' })
  ruleOnFriendly(
    @CurrentCaller() caller: Caller,
    @Args('id') id: string,
    @CheckedInput(friendlyRulingSchema) ruling: FriendlyRuling,
  ): Promise<Friendly | Failure> {
    return this.service.rule(caller, id, ruling);
  }
}
