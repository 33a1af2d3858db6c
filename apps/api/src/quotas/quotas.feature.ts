import type { Feature } from '../common/feature';
import { BattleQuotas } from './battle-quotas';
import { Quotas } from './quotas';
import { StorageUse } from './storage-use';

export const quotasFeature: Feature = {
  controllers: [],
  providers: [StorageUse, Quotas, BattleQuotas],
  background: [StorageUse, BattleQuotas],
  graphql: [],
};
