import type { Feature } from '../common/feature';
import { RateLimits } from '../common/rate-limits';
import { Metrics } from '../metrics/metrics';
import { Links } from './links';
import { Readiness } from './readiness';
import { ServerController } from './server.controller';
import { serverGraphql } from './server.graphql';
import { ServerResolver } from './server.resolver';

export const serverFeature: Feature = {
  controllers: [ServerController],
  providers: [Links, Metrics, RateLimits, Readiness, ServerResolver],
  graphql: [serverGraphql],
};
