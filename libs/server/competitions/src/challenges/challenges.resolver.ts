import { Args, Mutation, Query, Resolver, Subscription } from '@nestjs/graphql';
import type { BattleRecord, CreatedBattle } from '@sandtable/server-battles';
import {
  Allow,
  anyone,
  CLUB,
  CurrentCaller,
  Loaded,
  memberOf,
  type Caller,
} from '@sandtable/server-identity';
import { AS_IT_COMES, CheckedInput, type Failure } from '@sandtable/server-platform';
import { ChallengeAnswers } from './challenge-answers';
import { battlePlayer, challengeAccepter, challengeDecliner, challengeWithdrawer } from './challenge-rights';
import { ChallengeSending } from './challenge-sending';
import { ChallengeViews } from './challenge-views';
import type { ChallengeRow } from './challenges.entities';
import { sendChallengeSchema } from './challenges.shapes';
import type {
  BattleChallenges,
  Challenge,
  ChallengeList,
  MyChallenges,
  RematchVersion,
  SendChallenge,
} from './challenges.shapes';
import { RematchVersions } from './rematch-versions';
import { Rematches } from './rematches';

@Resolver()
export class ChallengesResolver {
  constructor(
    private readonly views: ChallengeViews,
    private readonly sending: ChallengeSending,
    private readonly answers: ChallengeAnswers,
    private readonly rematches: Rematches,
    private readonly versions: RematchVersions,
  ) {}

  @Query()
  @Allow(anyone, { scope: 'read' })
  myChallenges(@CurrentCaller() caller: Caller): Promise<MyChallenges> {
    return this.views.mine(caller);
  }

  @Query()
  @Allow(memberOf(CLUB, 'club'), { scope: 'read' })
  clubChallenges(@CurrentCaller() caller: Caller, @Args('club') club: string): Promise<ChallengeList> {
    return this.views.board(caller, club);
  }

  @Query()
  @Allow(battlePlayer(), { scope: 'read' })
  battleChallenges(
    @CurrentCaller() caller: Caller,
    @Loaded() { id }: BattleRecord,
  ): Promise<BattleChallenges> {
    return this.views.ofBattle(caller, id);
  }

  @Mutation()
  @Allow(memberOf(CLUB, 'club'), { scope: 'play' })
  sendChallenge(
    @CurrentCaller() caller: Caller,
    @Args('club') club: string,
    @CheckedInput(sendChallengeSchema) input: SendChallenge,
  ): Promise<Challenge | Failure> {
    return this.sending.send(caller, club, input);
  }

  @Mutation()
  @Allow(challengeAccepter, { scope: 'play' })
  acceptChallenge(
    @CurrentCaller() caller: Caller,
    @Loaded() row: ChallengeRow,
  ): Promise<Challenge | Failure> {
    return this.answers.accept(caller, row);
  }

  @Mutation()
  @Allow(challengeDecliner, { scope: 'play' })
  declineChallenge(
    @CurrentCaller() caller: Caller,
    @Loaded() row: ChallengeRow,
  ): Promise<Challenge | Failure> {
    return this.answers.end(caller, row, 'declined');
  }

  @Mutation()
  @Allow(challengeWithdrawer, { scope: 'play' })
  withdrawChallenge(
    @CurrentCaller() caller: Caller,
    @Loaded() row: ChallengeRow,
  ): Promise<Challenge | Failure> {
    return this.answers.end(caller, row, 'withdrawn');
  }

  @Mutation()
  @Allow(battlePlayer(), { scope: 'play' })
  rematch(@CurrentCaller() caller: Caller, @Loaded() record: BattleRecord): Promise<CreatedBattle | Failure> {
    return this.rematches.ask(caller, record);
  }

  @Subscription('rematchChanged', AS_IT_COMES)
  @Allow(battlePlayer(), { scope: 'read' })
  rematchChanged(@Loaded() { id }: BattleRecord): AsyncIterable<RematchVersion> {
    return this.versions.follow(id);
  }
}
