import { Args, Mutation, Resolver } from '@nestjs/graphql';
import type { Caller } from '../../../identity/src/guests/caller';
import { Who } from '../../../platform/src/http/who';
import { Allow } from '../../../identity/src/permissions';
import { Desk, type Answer } from '../desk';
import { calendarOwner, competitionOrganiser, entrantKey, hallKey } from '../permissions';
import { Visiting, type Visit } from '../visit';
import { setClaimsOpen } from './claims';
import { CompetitionKeys } from './keys.service';

@Resolver()
export class KeysResolver {
  constructor(
    private readonly keys: CompetitionKeys,
    private readonly desk: Desk,
  ) {}

  @Mutation()
  @Allow(hallKey, { scope: 'play' })
  claimEntrant(
    @Who() caller: Caller,
    @Visiting() visit: Visit,
    @Args('entrant') entrant: string,
    @Args('browser') browser?: string | null,
  ): Answer {
    return this.keys.claim(caller, visit, entrant, browser ?? '');
  }

  @Mutation()
  @Allow(entrantKey, { scope: 'play' })
  releaseEntrant(@Visiting() visit: Visit, @Args('entrant') entrant: string): Answer {
    return this.keys.release(visit, entrant);
  }

  @Mutation()
  @Allow(competitionOrganiser, { scope: 'organise' })
  cancelClaim(@Visiting() visit: Visit, @Args('entrant') entrant: string): Answer {
    return this.keys.cancelClaim(visit, entrant);
  }

  @Mutation()
  @Allow(competitionOrganiser, { scope: 'organise' })
  setClaimsOpen(@Visiting() visit: Visit, @Args('open') isOpen: boolean): Answer {
    return this.desk.change(visit, setClaimsOpen(isOpen));
  }

  @Mutation()
  @Allow(competitionOrganiser, { scope: 'organise' })
  renewEntrantLink(@Visiting() visit: Visit, @Args('entrant') entrant: string): Answer {
    return this.keys.renewEntrantLink(visit, entrant);
  }

  @Mutation()
  @Allow(competitionOrganiser, { scope: 'organise' })
  renewHallLink(@Visiting() visit: Visit): Answer {
    return this.keys.renewHallLink(visit);
  }

  @Mutation()
  @Allow(competitionOrganiser, { scope: 'organise' })
  renewWidgetKey(@Visiting() visit: Visit): Answer {
    return this.keys.renewWidgetKey(visit);
  }

  @Mutation()
  @Allow(calendarOwner, { scope: 'closed-to-tokens' })
  renewCalendarLinks(@Who() caller: Caller, @Visiting() visit: Visit): Answer {
    return this.keys.renewCalendarLinks(caller, visit);
  }
}
