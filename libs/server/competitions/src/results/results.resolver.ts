import { Args, Mutation, Resolver } from '@nestjs/graphql';
import type { TimeCall } from '@sandtable/battle';
import { resultSchema, type Result } from '@sandtable/competition';
import { Allow, CurrentCaller, type Caller } from '@sandtable/server-identity';
import { CheckedArgs, CheckedInput } from '@sandtable/server-platform';
import { Requested, type CompetitionRequest } from '../access/competition-request';
import { competitionEntrant, competitionOrganiser } from '../access/permissions';
import { CompetitionsService, type Answer } from '../core/competitions.service';
import { PARTS } from '../model/revisions';
import { confirm, declareReady, dispute, forfeit, report } from './reports';
import { ResultsService } from './results.service';
import { disputeSchema, rulingSchema, type Dispute, type Ruling } from './results.shapes';
import { callTimeOnGame, callTimeOnRound, ruleOn } from './rulings';

@Resolver()
export class ResultsResolver {
  constructor(
    private readonly results: ResultsService,
    private readonly competitions: CompetitionsService,
  ) {}

  @Mutation()
  @Allow(competitionEntrant, { scope: 'play' })
  takeSeat(
    @CurrentCaller() caller: Caller,
    @Requested() request: CompetitionRequest,
    @Args('game') game: string,
  ): Answer {
    return this.results.takeSeat(caller, request, game);
  }

  @Mutation()
  @Allow(competitionEntrant, { scope: 'play' })
  declareReady(@Requested() request: CompetitionRequest, @Args('game') game: string): Answer {
    return this.competitions.change(request, declareReady(game));
  }

  @Mutation()
  @Allow(competitionEntrant, { scope: 'play' })
  forfeitGame(@Requested() request: CompetitionRequest, @Args('game') game: string): Answer {
    return this.competitions.change(request, forfeit(game));
  }

  @Mutation()
  @Allow(competitionEntrant, { scope: 'play' })
  reportResult(
    @Requested() request: CompetitionRequest,
    @Args('game') game: string,
    @CheckedInput(resultSchema) result: Result,
    @Args('despiteScores') despiteScores?: boolean,
  ): Answer {
    return this.competitions.change(request, report(game, { ...result, despiteScores }));
  }

  @Mutation()
  @Allow(competitionEntrant, { scope: 'play' })
  confirmResult(
    @Requested() request: CompetitionRequest,
    @Args('game') game: string,
    @CheckedInput(resultSchema) result: Result,
  ): Answer {
    return this.competitions.change(request, confirm(game, result));
  }

  @Mutation()
  @Allow(competitionEntrant, { scope: 'play' })
  disputeResult(
    @Requested() request: CompetitionRequest,
    @Args('game') game: string,
    @CheckedArgs(disputeSchema) why: Dispute,
  ): Answer {
    return this.competitions.change(request, dispute(game, why));
  }

  @Mutation()
  @Allow(competitionOrganiser, { scope: 'organise' })
  ruleResult(
    @Requested() request: CompetitionRequest,
    @Args('game') game: string,
    @CheckedInput(rulingSchema) ruling: Ruling,
  ): Answer {
    return this.competitions.edit(request, PARTS.result(game), ruleOn(game, ruling));
  }

  @Mutation()
  @Allow(competitionOrganiser, { scope: 'organise' })
  callTimeOnGame(
    @Requested() request: CompetitionRequest,
    @Args('game') game: string,
    @Args('when') when: TimeCall,
  ): Answer {
    return this.competitions.change(request, callTimeOnGame(game, when));
  }

  @Mutation()
  @Allow(competitionOrganiser, { scope: 'organise' })
  callTimeOnRound(
    @Requested() request: CompetitionRequest,
    @Args('round') round: number,
    @Args('when') when: TimeCall,
  ): Answer {
    return this.competitions.change(request, callTimeOnRound(round, when));
  }

  @Mutation()
  @Allow(competitionOrganiser, { scope: 'organise' })
  forfeitOverdue(@Requested() request: CompetitionRequest, @Args('round') round: number): Answer {
    return this.results.forfeitOverdue(request, round);
  }
}
