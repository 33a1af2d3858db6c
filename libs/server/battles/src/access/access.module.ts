import { Module } from '@nestjs/common';
import { PermissionServices } from '../../../identity/src/permissions/permission-services';
import { PermissionsModule } from '../../../identity/src/permissions/permissions.module';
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
