import 'reflect-metadata';
import type { Ruleset } from '@sandtable/battle';
import { CONTROLLERS } from './features';
import { apiTypesOf } from '../../../libs/server/platform/src/graphql/api-types';
import { printedSchema } from '../../../libs/server/platform/src/graphql/printed-schema';
import { openApiOf } from '../../../libs/server/platform/src/rest/openapi';
import { RULESETS } from './rulesets';

export { log } from '../../../libs/server/platform/src/logging/log';
export type { ServerOptions } from '../../../libs/server/platform/src/settings/settings';
export { startServer, type RunningServer } from './start-server';

/** The GraphQL schema and the OpenAPI document, as they are committed under schemas/. */
export function apiDocuments(rulesets: readonly Ruleset[] = RULESETS): { graphql: string; openapi: string } {
  return { graphql: printedSchema(apiTypesOf(rulesets)), openapi: openApiOf(rulesets, CONTROLLERS) };
}
