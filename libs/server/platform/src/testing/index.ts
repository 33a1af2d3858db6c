// Inner parts that only tests, drills and benchmarks reach for.
export { PAGE_BYTES } from '../database/page-format';
export { domainInput } from '../graphql/domain-input';
export { captureLog } from '../logging/testing/capture';
export { lowerFirst } from '../schema/type-model';
export { addressesOf } from '../server/network-addresses';
export { RATES, type Rates } from '../settings/limits';
export { ThreadQueue } from '../workers/thread-queue';
