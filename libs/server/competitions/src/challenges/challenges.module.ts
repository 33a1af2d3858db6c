import { Module } from '@nestjs/common';
import {
  BattleCreationModule,
  BattleReadingModule,
  BattleStoreModule,
  RefereeModule,
  ScenariosModule,
  SeatsModule,
} from '@sandtable/server-battles';
import { ClubsModule, Members } from '@sandtable/server-identity';
import { GraphqlSchema } from '@sandtable/server-platform';
import { ChallengeNoticesModule } from '../core/challenge-notices';
import { FriendliesModule } from '../friendlies/friendlies.module';
import { ChallengeAnswers } from './challenge-answers';
import { ChallengeScheduler } from './challenge-scheduler';
import { ChallengeSending } from './challenge-sending';
import { ChallengeStore } from './challenge-store';
import { ChallengeViews } from './challenge-views';
import { ChallengesController } from './challenges.controller';
import { dropChallengesIn } from './challenges.data';
import { challengesGraphql } from './challenges.graphql';
import { ChallengesResolver } from './challenges.resolver';
import { RematchOffers } from './rematch-offers';
import { RematchVersions } from './rematch-versions';
import { Rematches } from './rematches';

/** Finding a game: challenges, clubs' boards and rematches. */
@Module({
  imports: [
    BattleCreationModule,
    BattleReadingModule,
    BattleStoreModule,
    ChallengeNoticesModule,
    ClubsModule,
    FriendliesModule,
    RefereeModule,
    ScenariosModule,
    SeatsModule,
  ],
  controllers: [ChallengesController],
  providers: [
    ChallengeAnswers,
    ChallengeScheduler,
    ChallengeSending,
    ChallengeStore,
    ChallengeViews,
    RematchOffers,
    RematchVersions,
    Rematches,
    ChallengesResolver,
  ],
})
@GraphqlSchema(challengesGraphql)
export class ChallengesModule {
  constructor(members: Members) {
    members.onRemoval.push(dropChallengesIn);
  }
}
