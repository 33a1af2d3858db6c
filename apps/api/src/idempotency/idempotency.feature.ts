import type { Feature } from '../common/feature';
import { Idempotency } from './idempotency';

export const idempotencyFeature: Feature = {
  controllers: [],
  providers: [Idempotency],
  graphql: [],
  background: [Idempotency],
};
