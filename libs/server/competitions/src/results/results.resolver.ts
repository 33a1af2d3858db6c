import { Args, Mutation, Resolver } from '@nestjs/graphql';
import type { TimeCall } from '@sandtable/battle';
import { resultSchema, type Result } from '@sandtable/competition';
import { ExpectedRevision, type Expected } from '../../../platform/src/common/revisions';
import { CheckedArgs, CheckedInput } from '../../../platform/src/graphql/arguments';
import type { Caller } from '../../../identity/src/guests/caller';
import { Who } from '../../../platform/src/http/who';
import { Allow } from '../../../identity/src/permissions';
import { Desk, type Answer } from '../desk';
import { competitionEntrant, competitionOrganiser } from '../permissions';
import { PARTS, unlessEdited } from '../revisions';
import { Visiting, type Visit } from '../visit';
import { confirm, declareReady, dispute, forfeit, report } from './reports';
import { Results } from './results.service';
import { disputeSchema, rulingSchema, type Dispute, type Ruling } from './results.shapes';
import { callTimeOnGame, callTimeOnRound, ruleOn } from './rulings';

@Resolver()
export class ResultsResolver {
  constructor(
    private readonly results: Results,
    private readonly desk: Desk,
  ) {}

  @Mutation()
  @Allow(competitionEntrant, { scope: 'play' })
  takeSeat(@Who() caller: Caller, @Visiting() visit: Visit, @Args('game') game: string): Answer {
    return this.results.takeSeat(caller, visit, game);
  }

  @Mutation()
  @Allow(competitionEntrant, { scope: 'play' })
  declareReady(@Visiting() visit: Visit, @Args('game') game: string): Answer {
    return this.desk.change(visit, declareReady(game));
  }

  @Mutation()
  @Allow(competitionEntrant, { scope: 'play' })
  forfeitGame(@Visiting() visit: Visit, @Args('game') game: string): Answer {
    return this.desk.change(visit, forfeit(game));
  }

  @Mutation()
  @Allow(competitionEntrant, { scope: 'play' })
  reportResult(
    @Visiting() visit: Visit,
    @Args('game') game: string,
    @CheckedInput(resultSchema) result: Result,
    @Args('despiteScores') despiteScores?: boolean,
  ): Answer {
    return this.desk.change(visit, report(game, { ...result, despiteScores }));
  }

  @Mutation()
  @Allow(competitionEntrant, { scope: 'play' })
  confirmResult(
    @Visiting() visit: Visit,
    @Args('game') game: string,
    @CheckedInput(resultSchema) result: Result,
  ): Answer {
    return this.desk.change(visit, confirm(game, result));
  }

  @Mutation()
  @Allow(competitionEntrant, { scope: 'play' })
  disputeResult(
    @Visiting() visit: Visit,
    @Args('game') game: string,
    @CheckedArgs(disputeSchema) why: Dispute,
  ): Answer {
    return this.desk.change(visit, dispute(game, why));
  }

  @Mutation()
  @Allow(competitionOrganiser, { scope: 'organise' })
  ruleResult(
    @Visiting() visit: Visit,
    @Args('game') game: string,
    @CheckedInput(rulingSchema) ruling: Ruling,
    @ExpectedRevision() expected: Expected,
  ): Answer {
    return this.desk.change(visit, unlessEdited(PARTS.result(game), expected, ruleOn(game, ruling)));
  }

  @Mutation()
  @Allow(competitionOrganiser, { scope: 'organise' })
  callTimeOnGame(@Visiting() visit: Visit, @Args('game') game: string, @Args('when') when: TimeCall): Answer {
    return this.desk.change(visit, callTimeOnGame(game, when));
  }

  @Mutation()
  @Allow(competitionOrganiser, { scope: 'organise' })
  callTimeOnRound(
    @Visiting() visit: Visit,
    @Args('round') round: number,
    @Args('when') when: TimeCall,
  ): Answer {
    return this.desk.change(visit, callTimeOnRound(round, when));
  }

  @Mutation()
  @Allow(competitionOrganiser, { scope: 'organise' })
  forfeitOverdue(@Visiting() visit: Visit, @Args('round') round: number): Answer {
    return this.results.forfeitOverdue(visit, round);
  }
}
