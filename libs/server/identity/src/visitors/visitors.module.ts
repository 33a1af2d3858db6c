import { Module } from '@nestjs/common';
import { GraphqlSchema } from '@sandtable/server-platform';
import { AccountsModule } from '../accounts/accounts.module';
import { HooksModule } from '../hooks/hooks.module';
import { QuotasModule } from '../quotas/quotas.module';
import { VisitorsController } from './visitors.controller';
import { visitorsGraphql } from './visitors.graphql';
import { VisitorsResolver } from './visitors.resolver';
import { Visitors } from './visitors.service';

/** Lets an administrator erase the guests and new accounts that fill the server. */
@Module({
  imports: [AccountsModule, HooksModule, QuotasModule],
  controllers: [VisitorsController],
  providers: [Visitors, VisitorsResolver],
})
@GraphqlSchema(visitorsGraphql)
export class VisitorsModule {}
