import { Global, Module } from '@nestjs/common';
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

@Global()
@Module({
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
export class ServerModule {}
