import { Global, Module } from '@nestjs/common';
import { GraphqlSchema } from '../../../platform/src/graphql/schema-part';
import { HooksModule } from '../hooks/hooks.module';
import { Quotas } from './quotas';
import { StorageUse } from './storage-use';
import { Visitors } from './visitors';
import { VisitorsController, visitorsGraphql, VisitorsResolver } from './visitors.api';

@Global()
@Module({
  imports: [HooksModule],
  controllers: [VisitorsController],
  providers: [StorageUse, Quotas, Visitors, VisitorsResolver],
  exports: [StorageUse, Quotas, Visitors],
})
@GraphqlSchema(visitorsGraphql)
export class QuotasModule {}
