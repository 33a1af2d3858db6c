export { deferredField } from './api/deferred-field';
export { deletedSchema, type Deleted } from './api/deleted';
export { declaredUnder } from './api/module-tree';
export {
  AFTER_AGE,
  ageParameters,
  connectionOf,
  connectionSchema,
  forwardPageSchema,
  newestFirstPage,
  numberedPage,
  numberedPageSchema,
  resumeSchema,
  searchPageSchema,
  USUAL_PAGE_SIZE,
  type AgeCursor,
  type Connection,
  type ForwardPage,
  type NumberedPage,
  type Resume,
  type SearchPage,
} from './api/paging';
export { editQuerySchema, ifEdited, revisionField, revisionOf, type Expected } from './api/revisions';
export { ExpectedRevision, expectedRevisionOf } from './api/expected-revision';
export type { Background } from './concurrency/background';
export { Batcher } from './concurrency/batcher';
export { batchesOf } from './concurrency/batches';
export { finishesWithin } from './concurrency/deadline';
export { runInSlices } from './concurrency/run-in-slices';
export { KeyedQueue } from './concurrency/keyed-queue';
export { Repeater } from './concurrency/repeater';
export { allOrNothing } from './database/all-or-nothing';
export { PULSE } from './database/connection-watchdog';
export { Database, sourceFor, type DatabasePlace, type DatabaseSchema } from './database/database';
export { DirectoryInUse, lockDirectory } from './database/directory-lock';
export {
  checkVersion,
  EmbeddedPostgres,
  postgresDirectoryIn,
  UnreadableDatabase,
} from './database/embedded-postgres';
export { insertRows } from './database/insert-rows';
export { MIGRATION_LOCK, withImmediateChecks } from './database/migrate';
export { afterNotice } from './database/postgres-notices';
export { NotifyChannel } from './database/notify-channel';
export { checkPages } from './database/page-check';
export type { ThreadOptions } from './database/postgres-thread';
export { anyOf, queryPrepared } from './database/prepared';
export { TEXT_FORMS } from './database/requirements';
export { serverConfigFor } from './database/server-config';
export { alphabetically, inAnyCase } from './database/text';
export { placeOf, unusableDatabase } from './database/unusable';
export { brokenUniqueness, DamagedData, isCorruption, isDatabaseDown } from './errors/database-errors';
export {
  answerNeeded,
  conflict,
  failed,
  Failure,
  FAILURES,
  forbidden,
  invalidFile,
  mistakeSchema,
  NO_IDENTITY,
  notFound,
  refused,
  type FailureKind,
} from './errors/failures';
export { malformed, malformedField, RequestError, trusted } from './errors/request-error';
export { Allowances } from './fairness/allowances';
export type { Owner } from './fairness/fair-queue';
export { FairSemaphore } from './fairness/fair-semaphore';
export { RateLimits } from './fairness/rate-limits';
export { ownerOf, shareOf, subjectOf, type Requester } from './fairness/requester';
export { Turns } from './fairness/turns';
export { buildApiTypes, type ApiTypes } from './graphql/api-types';
export { apolloOptions } from './graphql/apollo-options';
export { CheckedArgs, CheckedInput } from './graphql/arguments';
export type { OperationContext } from './graphql/context';
export { GraphqlSchema, schemaPartsOf, type SchemaPart } from './graphql/schema-part';
export { GraphqlSockets } from './graphql/sockets';
export { AS_IT_COMES, streamOf } from './graphql/streams';
export { IMPORT_PATH, readBodies, type BodyLimit } from './http/bodies';
export { allowOtherOrigins, isCrossOrigin } from './http/cors';
export type { LinkPreview } from './http/dashboard-previews';
export { compressAnswers } from './http/compression';
export { serveDashboard } from './http/dashboard';
export { sendError } from './http/error-filter';
export { serveExplorers } from './http/explorers';
export { answerFairly, openAllowance } from './http/fair-answers';
export { IMAGE_HEADERS, sendSecurityHeaders } from './http/security-headers';
export { reportFault } from './logging/faults';
export { configureLog, LIBRARY_LOGGER, log } from './logging/log';
export { logRequests } from './logging/requests';
export { Metrics } from './metrics/metrics';
export { PlatformModule } from './platform.module';
export { streamed } from './rest/download';
export { EventStreams } from './rest/event-stream';
export {
  CheckedBody,
  CheckedQuery,
  checkedQueryOf,
  Operation,
  problemOf,
  specOf,
  type OperationSpec,
  type Payload,
} from './rest/operation';
export {
  anyEventSchema,
  anyOrderSchema,
  anyPromptSchema,
  anyViewSchema,
  gameOf,
  gameTypesOf,
  ofGame,
} from './schema/game-types';
export { describePathParameter, withArgumentsDescribed } from './schema/argument-descriptions';
export { jsonSchemaOfType, jsonSchemaOfUse, referenceTo } from './schema/print-json-schema';
export { TypeCatalogue, type Place } from './schema/type-catalogue';
export type { Direction, EnumGlossary } from './schema/type-model';
export { digest, isSameSecret, isUuid, newDiceSecret } from './secrets/secrets';
export { Links } from './server/links';
export { Listener } from './server/listener';
export { Vacuuming } from './database/vacuuming';
export { NetworkAddresses } from './server/network-addresses';
export { warnOfProxyMistakes } from './server/proxy-warnings';
export { Readiness } from './server/readiness';
export { serveMetrics } from './server/serve-metrics';
export {
  healthSchema,
  linkSchema,
  livenessSchema,
  serverInfoSchema,
  type Health,
  type Link,
  type Liveness,
  type ServerInfo,
} from './server/server.shapes';
export { Shutdown } from './server/shutdown';
export type { Environment } from './settings/environment';
export { LIMITS, type QuotaBytes } from './settings/limits';
export { SERVER_OPTIONS, Settings, type PlatformOptions } from './settings/settings';
export { Renderings, shared } from './subscriptions/renderings';
export { Subscribers } from './subscriptions/subscribers';
export { freeBytesIn, MB } from './system/disk';
export { saveMemory } from './system/save-memory';
export { JobQueue, wasTurnedAway, type Share } from './workers/job-queue';
export { deflated, unpack } from './workers/packing';
export { readOutput } from './workers/shared-parts';
export { overdue, overran, type Outcome } from './workers/thread-queue';
export { timed } from './workers/time-limit';
export { Workers, type WorkerOptions } from './workers/workers';
export * from './plain';
