import { hashWith } from '@sandtable/battle';
import type { Feature } from '../../../platform/src/common/feature';
import { BattleNotices } from './battle-notices';
import { EntryStore } from './entry-store';
import { Feeds } from './feeds';
import { nativeHashing } from './native-hashing';
import { Referee } from './referee';
import { RuleRunner } from './rule-runner';
import { SnapshotStore } from './snapshot-store';
import { States } from './states';

hashWith(nativeHashing);

export const logFeature: Feature = {
  controllers: [],
  providers: [BattleNotices, EntryStore, SnapshotStore, RuleRunner, States, Feeds, Referee],
  graphql: [],
};
