import { Global, Module } from '@nestjs/common';
import { PlatformModule } from '../../../platform/src/platform.module';
import { BattleNotices } from './battle-notices';
import { BattleStore } from './battle-store';
import { EntryStore } from './entry-store';
import { SnapshotStore } from './snapshot-store';

/** Owns the tables `battle`, `seat`, `entry`, `snapshot` and `reason`, and publishes notices. */
@Global()
@Module({
  imports: [PlatformModule],
  providers: [BattleNotices, BattleStore, EntryStore, SnapshotStore],
  exports: [BattleNotices, BattleStore, EntryStore, SnapshotStore],
})
export class BattleStoreModule {}
