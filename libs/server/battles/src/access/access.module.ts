import { Module } from '@nestjs/common';
import { PermissionServices, PermissionsModule } from '@sandtable/server-identity';
import { BattleStore } from '../store/battle-store';
import { BattleStoreModule } from '../store/store.module';
import { RevocableKeys } from './revocable-keys';

/** Who may read a battle, and from which seat. */
@Module({
  imports: [BattleStoreModule, PermissionsModule],
  providers: [RevocableKeys],
  exports: [RevocableKeys],
})
export class BattleAccessModule {
  constructor(services: PermissionServices, store: BattleStore, keys: RevocableKeys) {
    services.add(store, keys);
  }
}
