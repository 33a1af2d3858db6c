import { Args, Mutation, Resolver } from '@nestjs/graphql';
import { Allow, CurrentCaller, type Caller } from '@sandtable/server-identity';
import { Requested, type CompetitionRequest } from '../access/competition-request';
import { calendarOwner, competitionOrganiser, entrantKey, hallKey } from '../access/permissions';
import { CompetitionsService, type Answer } from '../core/competitions.service';
import { setClaimsOpen } from './claims';
import { CompetitionKeys } from './keys.service';

@Resolver()
export class KeysResolver {
  constructor(
    private readonly keys: CompetitionKeys,
    private readonly competitions: CompetitionsService,
  ) {}

  @Mutation()
  @Allow(hallKey, { scope: 'play' })
  claimEntrant(
    @CurrentCaller() caller: Caller,
    @Requested() request: CompetitionRequest,
    @Args('entrant') entrant: string,
    @Args('browser') browser?: string | null,
  ): Answer {
    return this.keys.claim(caller, request, entrant, browser ?? '');
  }

  @Mutation()
  @Allow(entrantKey, { scope: 'play' })
  releaseEntrant(@Requested() request: CompetitionRequest, @Args('entrant') entrant: string): Answer {
    return this.keys.release(request, entrant);
  }

  @Mutation()
  @Allow(competitionOrganiser, { scope: 'organise' })
  cancelClaim(@Requested() request: CompetitionRequest, @Args('entrant') entrant: string): Answer {
    return this.keys.cancelClaim(request, entrant);
  }

  @Mutation()
  @Allow(competitionOrganiser, { scope: 'organise' })
  setClaimsOpen(@Requested() request: CompetitionRequest, @Args('open') isOpen: boolean): Answer {
    return this.competitions.change(request, setClaimsOpen(isOpen));
  }

  @Mutation()
  @Allow(competitionOrganiser, { scope: 'organise' })
  renewEntrantLink(@Requested() request: CompetitionRequest, @Args('entrant') entrant: string): Answer {
    return this.keys.renewEntrantLink(request, entrant);
  }

  @Mutation()
  @Allow(competitionOrganiser, { scope: 'organise' })
  renewHallLink(@Requested() request: CompetitionRequest): Answer {
    return this.keys.renewHallLink(request);
  }

  @Mutation()
  @Allow(competitionOrganiser, { scope: 'organise' })
  renewWidgetKey(@Requested() request: CompetitionRequest): Answer {
    return this.keys.renewWidgetKey(request);
  }

  @Mutation()
  @Allow(calendarOwner, { scope: 'closed-to-tokens' })
  renewCalendarLinks(@CurrentCaller() caller: Caller, @Requested() request: CompetitionRequest): Answer {
    return this.keys.renewCalendarLinks(caller, request);
  }
}
