import { Module } from '@nestjs/common';
import { GraphqlSchema } from '@sandtable/server-platform';
import { BattleCreationModule } from '../creation/creation.module';
import { BattleReadingModule } from '../reading/reading.module';
import { BattleStoreModule } from '../store/store.module';
import { ForksController } from './forks.controller';
import { forksGraphql } from './forks.graphql';
import { ForksResolver } from './forks.resolver';
import { Forks } from './forks.service';

/** New battles from a moment of a closed one. */
@Module({
  imports: [BattleCreationModule, BattleReadingModule, BattleStoreModule],
  controllers: [ForksController],
  providers: [Forks, ForksResolver],
})
@GraphqlSchema(forksGraphql)
export class ForksModule {}
