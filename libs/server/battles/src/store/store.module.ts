import { Global, Module } from '@nestjs/common';
import { hashWith } from '@sandtable/battle';
import { nativeHashing } from '../event-store/native-hashing';
import { BattleNotices } from './battle-notices';
import { BattleStore } from './battle-store';
import { EntryStore } from './entry-store';
import { SnapshotStore } from './snapshot-store';

hashWith(nativeHashing);

/** Owns the tables `battle`, `seat`, `entry`, `snapshot` and `reason`, and publishes notices. */
@Global()
@Module({
  providers: [BattleNotices, BattleStore, EntryStore, SnapshotStore],
  exports: [BattleNotices, BattleStore, EntryStore, SnapshotStore],
})
export class BattleStoreModule {}
