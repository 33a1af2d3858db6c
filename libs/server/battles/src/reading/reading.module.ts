import { Module } from '@nestjs/common';
import { PermissionServices, GuardModule } from '@sandtable/server-identity';
import { GraphqlSchema } from '@sandtable/server-platform';
import { RevocableKeys } from '../access/revocable-keys';
import { BattleStore } from '../store/battle-store';
import { BattleStoreModule } from '../store/store.module';
import { BattleFilters } from './battle-filters';
import { BattlesController } from './battles.controller';
import { battlesGraphql } from './battles.graphql';
import { BattlesResolver } from './battles.resolver';
import { Battles } from './battles.service';

/** One battle, and lists of battles, as a caller may see them. */
@Module({
  imports: [BattleStoreModule, GuardModule],
  controllers: [BattlesController],
  providers: [BattleFilters, Battles, BattlesResolver, RevocableKeys],
  exports: [BattleFilters, Battles, RevocableKeys],
})
@GraphqlSchema(battlesGraphql)
export class BattleReadingModule {
  constructor(services: PermissionServices, store: BattleStore, keys: RevocableKeys) {
    services.add(store, keys);
  }
}
