import { Module } from '@nestjs/common';
import { GraphqlSchema } from '@sandtable/server-platform';
import { BattleAccessModule } from '../access/access.module';
import { BattleStoreModule } from '../store/store.module';
import { BattlesController } from './battles.controller';
import { battlesGraphql } from './battles.graphql';
import { BattlesResolver } from './battles.resolver';
import { Battles } from './battles.service';

/** One battle, and lists of battles, as a caller may see them. */
@Module({
  imports: [BattleAccessModule, BattleStoreModule],
  controllers: [BattlesController],
  providers: [Battles, BattlesResolver],
  exports: [Battles],
})
@GraphqlSchema(battlesGraphql)
export class BattleReadingModule {}
