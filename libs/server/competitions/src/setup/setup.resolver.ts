import { Args, Mutation, Query, Resolver } from '@nestjs/graphql';
import type { Warning } from '@sandtable/competition';
import { Allow, anyone, CLUB, CurrentCaller, organiserOf, type Caller } from '@sandtable/server-identity';
import { CheckedArgs, CheckedInput, type Deleted, type Failure } from '@sandtable/server-platform';
import { Requested, type CompetitionRequest } from '../access/competition-request';
import { competitionOrganiser } from '../access/permissions';
import { CompetitionsService, type Answer } from '../core/competitions.service';
import {
  namingSchema,
  planSchema,
  trialSchema,
  type Naming,
  type Plan,
  type Trial,
} from '../model/plan.shapes';
import { finish, open, reopen, trialWarnings } from './lifecycle';
import { SetupService } from './setup.service';

@Resolver()
export class SetupResolver {
  constructor(
    private readonly setup: SetupService,
    private readonly competitions: CompetitionsService,
  ) {}

  @Query()
  @Allow(anyone, { scope: 'read' })
  competitionWarnings(@CheckedArgs(trialSchema) trial: Trial): Warning[] {
    return trialWarnings(trial);
  }

  @Mutation()
  @Allow(organiserOf(CLUB, 'club'), { scope: 'organise' })
  createCompetition(
    @CurrentCaller() caller: Caller,
    @Args('club') club: string,
    @CheckedInput(planSchema) plan: Plan,
  ): Answer {
    return this.setup.create(caller, club, plan);
  }

  @Mutation()
  @Allow(competitionOrganiser, { scope: 'organise' })
  updateCompetition(@Requested() request: CompetitionRequest, @CheckedInput(planSchema) plan: Plan): Answer {
    return this.setup.update(request, plan);
  }

  @Mutation()
  @Allow(competitionOrganiser, { scope: 'organise' })
  deleteCompetition(@Requested() request: CompetitionRequest): Promise<Deleted | Failure> {
    return this.setup.delete(request);
  }

  @Mutation()
  @Allow(competitionOrganiser, { scope: 'organise' })
  openCompetition(@Requested() request: CompetitionRequest): Answer {
    return this.competitions.change(request, open);
  }

  @Mutation()
  @Allow(competitionOrganiser, { scope: 'organise' })
  finishCompetition(@Requested() request: CompetitionRequest): Answer {
    return this.competitions.change(request, finish);
  }

  @Mutation()
  @Allow(competitionOrganiser, { scope: 'organise' })
  reopenCompetition(@Requested() request: CompetitionRequest): Answer {
    return this.competitions.change(request, reopen);
  }

  @Mutation()
  @Allow(competitionOrganiser, { scope: 'organise' })
  startNextSeason(
    @Requested() request: CompetitionRequest,
    @CheckedArgs(namingSchema) { name }: Naming,
  ): Answer {
    return this.setup.startNextSeason(request, name);
  }
}
