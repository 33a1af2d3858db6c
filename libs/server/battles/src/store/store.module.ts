import { Module } from '@nestjs/common';
import { hashWith } from '@sandtable/battle';
import { QuotasModule } from '@sandtable/server-identity';
import { BattleNotices } from './battle-notices';
import { BattleQuotas } from './battle-quotas';
import { BattleStore } from './battle-store';
import { EntryStore } from './entry-store';
import { nativeHashing } from './native-hashing';
import { SnapshotStore } from './snapshot-store';

hashWith(nativeHashing);

/** Owns the tables `battle`, `seat`, `entry`, `snapshot` and `reason`, and publishes notices. */
@Module({
  imports: [QuotasModule],
  providers: [BattleNotices, BattleQuotas, BattleStore, EntryStore, SnapshotStore],
  exports: [BattleNotices, BattleQuotas, BattleStore, EntryStore, SnapshotStore],
})
export class BattleStoreModule {}
