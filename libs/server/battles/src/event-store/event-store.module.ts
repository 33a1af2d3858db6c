import { hashWith } from '@sandtable/battle';
import { Global, Module } from '@nestjs/common';
import { BattleNotices } from './battle-notices';
import { EntryStore } from './entry-store';
import { Feeds } from './feeds';
import { nativeHashing } from './native-hashing';
import { Referee } from './referee';
import { RuleRunner } from './rule-runner';
import { SnapshotStore } from './snapshot-store';
import { States } from './states';

hashWith(nativeHashing);

@Global()
@Module({
  providers: [BattleNotices, EntryStore, SnapshotStore, RuleRunner, States, Feeds, Referee],
  exports: [BattleNotices, EntryStore, SnapshotStore, RuleRunner, States, Feeds, Referee],
})
export class EventStoreModule {}
