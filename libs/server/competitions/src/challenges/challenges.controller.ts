import { Controller, Param } from '@nestjs/common';
import { createdBattleSchema, type BattleRecord, type CreatedBattle } from '@sandtable/server-battles';
import {
  Allow,
  anyone,
  CLUB,
  CurrentCaller,
  Loaded,
  memberOf,
  type Caller,
} from '@sandtable/server-identity';
import { CheckedBody, Operation, type Failure, type FailureKind } from '@sandtable/server-platform';
import { ChallengeAnswers } from './challenge-answers';
import { battlePlayer, challengeAccepter, challengeDecliner, challengeWithdrawer } from './challenge-rights';
import { ChallengeSending } from './challenge-sending';
import { ChallengeViews } from './challenge-views';
import type { ChallengeRow } from './challenges.entities';
import { SUMMARIES } from './challenges.graphql';
import * as shapes from './challenges.shapes';
import type {
  BattleChallenges,
  Challenge,
  ChallengeList,
  MyChallenges,
  SendChallenge,
} from './challenges.shapes';
import { Rematches } from './rematches';

const failures: FailureKind[] = ['Conflict', 'NotFound', 'Forbidden'];
const ANSWERED = { answer: shapes.challengeSchema, failures };

@Controller()
export class ChallengesController {
  constructor(
    private readonly views: ChallengeViews,
    private readonly sending: ChallengeSending,
    private readonly answers: ChallengeAnswers,
    private readonly rematches: Rematches,
  ) {}

  @Operation('GET /api/v1/my-challenges', SUMMARIES.myChallenges, { answer: shapes.myChallengesSchema })
  @Allow(anyone, { scope: 'read' })
  myChallenges(@CurrentCaller() caller: Caller): Promise<MyChallenges> {
    return this.views.mine(caller);
  }

  @Operation('GET /api/v1/clubs/:id/challenges', SUMMARIES.clubChallenges, {
    answer: shapes.challengeListSchema,
  })
  @Allow(memberOf(CLUB), { scope: 'read' })
  clubChallenges(@CurrentCaller() caller: Caller, @Param('id') id: string): Promise<ChallengeList> {
    return this.views.board(caller, id);
  }

  @Operation('GET /api/v1/battles/:id/challenges', SUMMARIES.battleChallenges, {
    answer: shapes.battleChallengesSchema,
  })
  @Allow(battlePlayer(), { scope: 'read' })
  battleChallenges(
    @CurrentCaller() caller: Caller,
    @Loaded() { id }: BattleRecord,
  ): Promise<BattleChallenges> {
    return this.views.ofBattle(caller, id);
  }

  @Operation('POST /api/v1/clubs/:id/challenges', SUMMARIES.sendChallenge, {
    body: shapes.sendChallengeSchema,
    answer: shapes.challengeSchema,
    status: 201,
    failures: ['InvalidFile', ...failures],
  })
  @Allow(memberOf(CLUB), { scope: 'play' })
  sendChallenge(
    @CurrentCaller() caller: Caller,
    @Param('id') id: string,
    @CheckedBody() input: SendChallenge,
  ): Promise<Challenge | Failure> {
    return this.sending.send(caller, id, input);
  }

  @Operation('POST /api/v1/challenges/:id/accept', SUMMARIES.acceptChallenge, ANSWERED)
  @Allow(challengeAccepter, { scope: 'play' })
  acceptChallenge(
    @CurrentCaller() caller: Caller,
    @Loaded() row: ChallengeRow,
  ): Promise<Challenge | Failure> {
    return this.answers.accept(caller, row);
  }

  @Operation('POST /api/v1/challenges/:id/decline', SUMMARIES.declineChallenge, ANSWERED)
  @Allow(challengeDecliner, { scope: 'play' })
  declineChallenge(
    @CurrentCaller() caller: Caller,
    @Loaded() row: ChallengeRow,
  ): Promise<Challenge | Failure> {
    return this.answers.end(caller, row, 'declined');
  }

  @Operation('POST /api/v1/challenges/:id/withdraw', SUMMARIES.withdrawChallenge, ANSWERED)
  @Allow(challengeWithdrawer, { scope: 'play' })
  withdrawChallenge(
    @CurrentCaller() caller: Caller,
    @Loaded() row: ChallengeRow,
  ): Promise<Challenge | Failure> {
    return this.answers.end(caller, row, 'withdrawn');
  }

  @Operation('POST /api/v1/battles/:id/rematch', SUMMARIES.rematch, {
    answer: createdBattleSchema,
    status: 201,
  })
  @Allow(battlePlayer(), { scope: 'play' })
  rematch(@CurrentCaller() caller: Caller, @Loaded() record: BattleRecord): Promise<CreatedBattle | Failure> {
    return this.rematches.ask(caller, record);
  }
}
