import type { Feature } from '../common/feature';
import { EntryStore } from './entry-store';
import { Feeds } from './feeds';
import { Referee } from './referee';
import { SnapshotStore } from './snapshot-store';
import { States } from './states';

export const logFeature: Feature = {
  controllers: [],
  providers: [EntryStore, SnapshotStore, States, Feeds, Referee],
  graphql: [],
};
