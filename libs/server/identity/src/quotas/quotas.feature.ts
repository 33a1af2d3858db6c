import type { Feature } from '../../../platform/src/common/feature';
import { BattleQuotas } from './battle-quotas';
import { Quotas } from './quotas';
import { StorageUse } from './storage-use';
import { Visitors } from './visitors';
import { VisitorsController, visitorsGraphql, VisitorsResolver } from './visitors.api';

export const quotasFeature: Feature = {
  controllers: [VisitorsController],
  providers: [StorageUse, Quotas, BattleQuotas, Visitors, VisitorsResolver],
  background: [StorageUse, BattleQuotas],
  graphql: [visitorsGraphql],
};
