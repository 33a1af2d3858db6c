import { Global, Module } from '@nestjs/common';
import { GraphqlSchema } from '../../../platform/src/graphql/schema-part';
import { BattleQuotas } from './battle-quotas';
import { Quotas } from './quotas';
import { StorageUse } from './storage-use';
import { Visitors } from './visitors';
import { VisitorsController, visitorsGraphql, VisitorsResolver } from './visitors.api';

@Global()
@Module({
  controllers: [VisitorsController],
  providers: [StorageUse, Quotas, BattleQuotas, Visitors, VisitorsResolver],
  exports: [StorageUse, Quotas, BattleQuotas, Visitors],
})
@GraphqlSchema(visitorsGraphql)
export class QuotasModule {}
