import { Args, Mutation, Query, Resolver } from '@nestjs/graphql';
import type { Warning } from '@sandtable/competition';
import { CLUB } from '../../../identity/src/clubs/owned';
import type { Deleted } from '../../../platform/src/common/deleted';
import type { Failure } from '../../../platform/src/common/failures';
import { ExpectedRevision, type Expected } from '../../../platform/src/common/revisions';
import { CheckedArgs, CheckedInput } from '../../../platform/src/graphql/arguments';
import type { Caller } from '../../../identity/src/guests/caller';
import { Who } from '../../../platform/src/http/who';
import { Allow, anyone, organiserOf } from '../../../identity/src/permissions';
import { Desk, type Answer } from '../desk';
import { competitionOrganiser } from '../permissions';
import { Visiting, type Visit } from '../visit';
import { finish, open, reopen, trialWarnings } from './lifecycle';
import { CompetitionSetup } from './setup.service';
import { namingSchema, planSchema, trialSchema, type Naming, type Plan, type Trial } from './setup.shapes';

@Resolver()
export class SetupResolver {
  constructor(
    private readonly setup: CompetitionSetup,
    private readonly desk: Desk,
  ) {}

  @Query()
  @Allow(anyone, { scope: 'read' })
  competitionWarnings(@CheckedArgs(trialSchema) trial: Trial): Warning[] {
    return trialWarnings(trial);
  }

  @Mutation()
  @Allow(organiserOf(CLUB, 'club'), { scope: 'organise' })
  createCompetition(
    @Who() caller: Caller,
    @Args('club') club: string,
    @CheckedInput(planSchema) plan: Plan,
  ): Answer {
    return this.setup.create(caller, club, plan);
  }

  @Mutation()
  @Allow(competitionOrganiser, { scope: 'organise' })
  updateCompetition(
    @Visiting() visit: Visit,
    @CheckedInput(planSchema) plan: Plan,
    @ExpectedRevision() expected: Expected,
  ): Answer {
    return this.setup.update(visit, plan, expected);
  }

  @Mutation()
  @Allow(competitionOrganiser, { scope: 'organise' })
  deleteCompetition(@Visiting() visit: Visit): Promise<Deleted | Failure> {
    return this.setup.delete(visit);
  }

  @Mutation()
  @Allow(competitionOrganiser, { scope: 'organise' })
  openCompetition(@Visiting() visit: Visit): Answer {
    return this.desk.change(visit, open);
  }

  @Mutation()
  @Allow(competitionOrganiser, { scope: 'organise' })
  finishCompetition(@Visiting() visit: Visit): Answer {
    return this.desk.change(visit, finish);
  }

  @Mutation()
  @Allow(competitionOrganiser, { scope: 'organise' })
  reopenCompetition(@Visiting() visit: Visit): Answer {
    return this.desk.change(visit, reopen);
  }

  @Mutation()
  @Allow(competitionOrganiser, { scope: 'organise' })
  startNextSeason(@Visiting() visit: Visit, @CheckedArgs(namingSchema) { name }: Naming): Answer {
    return this.setup.startNextSeason(visit, name);
  }
}
