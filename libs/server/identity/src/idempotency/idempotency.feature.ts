import type { Feature } from '../../../platform/src/common/feature';
import { Idempotency } from './idempotency';

export const idempotencyFeature: Feature = {
  controllers: [],
  providers: [Idempotency],
  graphql: [],
  background: [Idempotency],
};
