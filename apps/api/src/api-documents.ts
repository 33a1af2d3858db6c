import type { Type } from '@nestjs/common';
import type { Ruleset } from '@sandtable/battle';
import { withScopesDescribed } from '@sandtable/server-identity';
import {
  buildApiTypes,
  declaredUnder,
  schemaPartsOf,
  withArgumentsDescribed,
  type ApiTypes,
} from '@sandtable/server-platform';
import { buildSchema, lexicographicSortSchema, printSchema } from 'graphql';
import { openApiOf } from './openapi';
import { AppModule } from './app.module';
import { ENUM_VALUES } from './enum-values';
import { RULESETS } from './rulesets';

/** The order of the OpenAPI document. A controller that is not named here comes last. */
const SECTIONS =
  `Server Guests Visitors Scenarios Drafts Sharing Battles BattlePlayers Creation Seats SeatOffers SoloBattles Play Candidates Chat Files Bulk
  Reservations Review Reports Notes Forks Photos Accounts Clubs Competitions Results Records RosterChanges
  Spreadsheets Webhooks Tokens`.split(/\s+/);

function placeOf({ name }: Type): number {
  const place = SECTIONS.indexOf(name.replace(/Controller$/, ''));
  return place < 0 ? SECTIONS.length : place;
}

export function apiTypesOf(rulesets: readonly Ruleset[]): ApiTypes {
  return buildApiTypes(rulesets, schemaPartsOf(AppModule), ENUM_VALUES, (schema) =>
    withScopesDescribed(withArgumentsDescribed(schema)),
  );
}

export function openApiDocument(rulesets: readonly Ruleset[]): string {
  const controllers = declaredUnder<Type>(AppModule, 'controllers').sort((a, b) => placeOf(a) - placeOf(b));
  return openApiOf(rulesets, controllers);
}

function printedSchema({ sdl, describe }: ApiTypes): string {
  return `${printSchema(lexicographicSortSchema(describe(buildSchema(sdl))))}\n`;
}

/** The GraphQL schema and the OpenAPI document, as they are committed under schemas/. */
export function apiDocuments(rulesets: readonly Ruleset[] = RULESETS): { graphql: string; openapi: string } {
  return { graphql: printedSchema(apiTypesOf(rulesets)), openapi: openApiDocument(rulesets) };
}
