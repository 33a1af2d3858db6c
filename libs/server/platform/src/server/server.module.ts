import { Global, Module } from '@nestjs/common';
import { GraphqlSchema } from '../graphql/schema-part';
import { RateLimits } from '../common/rate-limits';
import { Allowances } from '../fairness/allowances';
import { Turns } from '../fairness/turns';
import { Renderings } from '../http/renderings';
import { Subscribers } from '../http/subscribers';
import { Metrics } from '../metrics/metrics';
import { EventStreams } from '../rest/event-stream';
import { Links } from './links';
import { NetworkAddresses } from './network-addresses';
import { Readiness } from './readiness';
import { ServerController } from './server.controller';
import { serverGraphql } from './server.graphql';
import { ServerResolver } from './server.resolver';

@Global()
@Module({
  controllers: [ServerController],
  providers: [
    Allowances,
    Turns,
    Renderings,
    EventStreams,
    Subscribers,
    Links,
    Metrics,
    NetworkAddresses,
    RateLimits,
    Readiness,
    ServerResolver,
  ],
  exports: [
    Allowances,
    Turns,
    Renderings,
    EventStreams,
    Subscribers,
    Links,
    Metrics,
    NetworkAddresses,
    RateLimits,
    Readiness,
  ],
})
@GraphqlSchema(serverGraphql)
export class ServerModule {}
