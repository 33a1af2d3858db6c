import { Module } from '@nestjs/common';
import { GraphqlSchema } from '@sandtable/server-platform';
import { CompetitionCoreModule } from '../core/core.module';
import { LeagueWeeks } from './league-weeks';
import { PairingService } from './pairing.service';
import { roundsGraphql } from './rounds.graphql';
import { RoundsResolver } from './rounds.resolver';

@Module({
  imports: [CompetitionCoreModule],
  providers: [LeagueWeeks, PairingService, RoundsResolver],
  exports: [LeagueWeeks, PairingService],
})
@GraphqlSchema(roundsGraphql)
export class RoundsModule {}
