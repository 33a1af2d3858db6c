import { ApolloArmor } from '@escape.tech/graphql-armor';
import { DEEPEST, isNestedTooDeep } from '@sandtable/battle';
import {
  GraphQLError,
  Kind,
  parse,
  TokenKind,
  type DocumentNode,
  type FieldNode,
  type GraphQLFormattedError,
  type SelectionSetNode,
  type ValidationRule,
} from 'graphql';
import { LIMITS } from '../common/limits';
import { malformed } from '../common/request-error';

/** The fields that read the database or run rules each time that they are asked for. */
const COSTLY = new Set([
  'state',
  'timeline',
  'odds',
  'chat',
  'review',
  'story',
  'hindsight',
  'notes',
  'photos',
  'entrants',
  'rounds',
  'round',
  'standings',
  'history',
]);

/** Each lists much of the schema. The standard introspection query costs 44. */
const SCHEMA_COSTS = new Map([
  ['types', 15],
  ...['fields', 'args', 'inputFields', 'interfaces', 'possibleTypes', 'enumValues'].map(
    (name) => [name, 4] as const,
  ),
]);

type Place = 'root' | 'schema' | 'data';

function ownCostOf({ name, selectionSet }: FieldNode, place: Place): number {
  if (place === 'schema') return SCHEMA_COSTS.get(name.value) ?? 0;
  return Number(place === 'root' || (selectionSet !== undefined && COSTLY.has(name.value)));
}

/** Counts root fields and costly ones. The schema has no cycle and no list of battles with states. */
const costRule: ValidationRule = (context) => {
  const fragments = new Map<string, number>();
  const costOf = (set: SelectionSetNode | undefined, place: Place): number =>
    (set?.selections ?? []).reduce((sum, node) => {
      if (node.kind === Kind.INLINE_FRAGMENT) return sum + costOf(node.selectionSet, place);
      if (node.kind === Kind.FIELD) {
        const below = place === 'schema' || node.name.value.startsWith('__') ? 'schema' : 'data';
        return sum + ownCostOf(node, place) + costOf(node.selectionSet, below);
      }
      const key = `${node.name.value} ${place}`;
      if (!fragments.has(key)) {
        // Set first, so that a cycle, which another rule reports, ends here.
        fragments.set(key, 0);
        fragments.set(key, costOf(context.getFragment(node.name.value)?.selectionSet, place));
      }
      return sum + (fragments.get(key) ?? 0);
    }, 0);
  return {
    OperationDefinition(operation) {
      const cost = costOf(operation.selectionSet, 'root');
      if (cost <= LIMITS.queryCost) return;
      context.reportError(
        new GraphQLError(`Query cost limit of ${LIMITS.queryCost} exceeded, found ${cost}.`),
      );
    },
  };
};

const TOO_MANY_BRACKETS = `The document's brackets are nested more than ${LIMITS.queryBrackets} deep.`;
const DEPTH_CHANGES: Partial<Record<TokenKind, number>> = {
  [TokenKind.BRACE_L]: 1,
  [TokenKind.BRACKET_L]: 1,
  [TokenKind.BRACE_R]: -1,
  [TokenKind.BRACKET_R]: -1,
};

/** Other rules recurse through types and values, so they get an empty document in place of one that is too deep. */
const bracketRule: ValidationRule = (context) => ({
  Document(document) {
    let depth = 0;
    for (let token = document.loc?.startToken ?? null; token; token = token.next) {
      depth += DEPTH_CHANGES[token.kind] ?? 0;
      if (depth <= LIMITS.queryBrackets) continue;
      context.reportError(new GraphQLError(TOO_MANY_BRACKETS));
      return { ...document, definitions: [] };
    }
    return undefined;
  },
});

const off = { enabled: false };
const armor = new ApolloArmor({
  maxDepth: { n: LIMITS.queryDepth, flattenFragments: true },
  maxAliases: { n: LIMITS.queryAliases },
  maxDirectives: { n: LIMITS.queryDirectives },
  // Its cost ignores a page size that is given as a variable, and its token limit is a plugin, for HTTP only.
  costLimit: off,
  maxTokens: off,
  blockFieldSuggestion: off,
});

/** The same over HTTP and WebSocket. */
export const LIMIT_RULES: ValidationRule[] = [bracketRule, ...armor.protect().validationRules, costRule];
export const PARSE_OPTIONS = { maxTokens: LIMITS.queryTokens };

/** The parser recurses too, so a document that is deep enough fails before any rule can refuse it. */
export function parseWithinLimits(query: string): DocumentNode {
  try {
    return parse(query, PARSE_OPTIONS);
  } catch (error) {
    throw error instanceof RangeError ? new GraphQLError(TOO_MANY_BRACKETS) : error;
  }
}

/** The last of very many mistakes; and a null variable where a default let it pass validation. */
const UNCODED_MISTAKES =
  /^(Too many errors processing variables|Argument "\w+" (of non-null type|has invalid value))/;

/** For Apollo, which does its own parsing, and takes some of a client's mistakes for faults of the server's. */
export function withLimitsExplained(error: GraphQLFormattedError): GraphQLFormattedError {
  if (UNCODED_MISTAKES.test(error.message)) return { ...error, extensions: { code: 'BAD_USER_INPUT' } };
  const isOverflow = error.extensions?.['code'] === 'GRAPHQL_PARSE_FAILED' && !error.locations;
  return isOverflow ? { ...error, message: TOO_MANY_BRACKETS } : error;
}

/** Variables and extensions are walked and printed by recursion. */
export function checkEnvelope(envelope: unknown): void {
  if (isNestedTooDeep(envelope)) throw malformed([{ path: [], message: `Nested more than ${DEEPEST} deep` }]);
}
