import { Module } from '@nestjs/common';
import { GraphqlSchema } from '@sandtable/server-platform';
import { BattleReadingModule } from '../reading/reading.module';
import { RefereeModule } from '../referee/referee.module';
import { ScenariosModule } from '../scenarios/scenarios.module';
import { SeatsModule } from '../seats/seats.module';
import { BattleStoreModule } from '../store/store.module';
import { BattleCreation } from './battle-creation';
import { BattleOpening } from './battle-opening';
import { CreationController } from './creation.controller';
import { creationGraphql } from './creation.graphql';
import { CreationResolver } from './creation.resolver';
import { Setups } from './setups';

/** New battles. */
@Module({
  imports: [BattleReadingModule, BattleStoreModule, RefereeModule, ScenariosModule, SeatsModule],
  controllers: [CreationController],
  providers: [BattleCreation, BattleOpening, Setups, CreationResolver],
  exports: [BattleCreation, BattleOpening],
})
@GraphqlSchema(creationGraphql)
export class BattleCreationModule {}
