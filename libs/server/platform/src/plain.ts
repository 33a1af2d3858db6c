// What worker threads may import: none of it loads NestJS or TypeORM.
export { bytesOf, Cache } from './cache/cache';
export { readJsonJob } from './http/json-bodies';
export type { JsonSchema } from './schema/type-model';
export { scalarOf, unwrap } from './schema/zod-parts';
export { newToken } from './secrets/secrets';
export { backgroundPriority } from './system/background-priority';
export { defineJob, perform, rulesetIn, type Job, type Task } from './workers/jobs';
export { pack, type Packed } from './workers/packing';
export { sharingWith, writeOutput } from './workers/shared-parts';
export { withinTime, type Timed } from './workers/time-limit';
