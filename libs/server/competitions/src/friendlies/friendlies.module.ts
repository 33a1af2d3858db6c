import { Module } from '@nestjs/common';
import { BattleStoreModule } from '@sandtable/server-battles';
import { GraphqlSchema } from '@sandtable/server-platform';
import { ChallengeNoticesModule } from '../core/challenge-notices';
import { friendliesGraphql } from './friendlies.graphql';
import { FriendliesResolver } from './friendlies.resolver';
import { Friendlies } from './friendlies.service';
import { FriendlyResults } from './friendly-results';

/** The games outside competitions that a club keeps, and their results. */
@Module({
  imports: [BattleStoreModule, ChallengeNoticesModule],
  providers: [Friendlies, FriendlyResults, FriendliesResolver],
  exports: [Friendlies, FriendlyResults],
})
@GraphqlSchema(friendliesGraphql)
export class FriendliesModule {}
