import { Module } from '@nestjs/common';
import { CredentialsModule } from '@sandtable/server-identity';
import { GraphqlSchema } from '@sandtable/server-platform';
import { BattleReadingModule } from '../reading/reading.module';
import { RefereeModule } from '../referee/referee.module';
import { BattleStoreModule } from '../store/store.module';
import { SoloBattlesController } from './solo-battles.controller';
import { soloBattlesGraphql } from './solo-battles.graphql';
import { SoloBattlesResolver } from './solo-battles.resolver';
import { SoloBattles } from './solo-battles.service';

/** Ending and removing a battle that only its creator is in. */
@Module({
  imports: [BattleReadingModule, BattleStoreModule, CredentialsModule, RefereeModule],
  controllers: [SoloBattlesController],
  providers: [SoloBattles, SoloBattlesResolver],
})
@GraphqlSchema(soloBattlesGraphql)
export class SoloBattlesModule {}
