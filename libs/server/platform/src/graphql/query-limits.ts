import { ApolloArmor } from '@escape.tech/graphql-armor';
import {
  GraphQLError,
  NoFragmentCyclesRule,
  NoUnusedFragmentsRule,
  parse,
  TokenKind,
  validate,
  visit,
  type DocumentNode,
  type GraphQLFormattedError,
  type GraphQLSchema,
  type ValidationRule,
} from 'graphql';
import { LIMITS } from '../settings/limits';
import { sizeOf } from './document-size';

const TOO_MANY_BRACKETS = `The document's brackets are nested more than ${LIMITS.queryBrackets} deep.`;
const TOO_MANY_FIELDS = `With its fragments written out, the document has more than the limit of ${LIMITS.queryFields} fields.`;
const TOO_MANY_PAIRS = `The document has more than the limit of ${LIMITS.queryPairs} pairs of fragments, or of fields of one name, in the same place.`;
const DEPTH_CHANGES: Partial<Record<TokenKind, number>> = {
  [TokenKind.BRACE_L]: 1,
  [TokenKind.BRACKET_L]: 1,
  [TokenKind.BRACE_R]: -1,
  [TokenKind.BRACKET_R]: -1,
};

/** Finding where an error is takes a pass over the text, for each node that the error names. */
const MOST_LOCATING_STEPS = 500_000;
const CHARACTERS_IN_A_STEP = 50;

function tokensOf({ loc }: DocumentNode): { count: number; depth: number } {
  let [count, depth, deepest] = [0, 0, 0];
  for (let token = loc?.startToken ?? null; token; token = token.next) {
    count++;
    depth += DEPTH_CHANGES[token.kind] ?? 0;
    deepest = Math.max(deepest, depth);
  }
  return { count, depth: deepest };
}

/** The errors in a large document give no line and column. */
function dropCostlyLocations(document: DocumentNode, nodes: number): void {
  const { line = 0, end = 0 } = document.loc?.endToken ?? {};
  if (nodes * (line + end / CHARACTERS_IN_A_STEP) <= MOST_LOCATING_STEPS) return;
  visit(document, { enter: (node: { loc?: unknown }) => void (node.loc = undefined) });
}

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

const ARMOR_RULES = armor.protect().validationRules;
/** Each error may compare a name with every name in the schema, to suggest one. */
export const VALIDATION_OPTIONS = { maxErrors: 10 };

/** Each check is cheap on whatever passed those before it. */
function excessesOf(schema: GraphQLSchema, document: DocumentNode): readonly GraphQLError[] {
  const tokens = tokensOf(document);
  if (tokens.depth > LIMITS.queryBrackets) return [new GraphQLError(TOO_MANY_BRACKETS)];
  const { fields, pairs, cost } = sizeOf(schema, document);
  dropCostlyLocations(document, tokens.count + 2 * pairs);
  const cycles = validate(schema, document, [NoFragmentCyclesRule], VALIDATION_OPTIONS);
  if (cycles.length > 0) return cycles;
  if (fields > LIMITS.queryFields) return [new GraphQLError(TOO_MANY_FIELDS)];
  if (pairs > LIMITS.queryPairs) return [new GraphQLError(TOO_MANY_PAIRS)];
  if (cost > LIMITS.queryCost)
    return [new GraphQLError(`Query cost limit of ${LIMITS.queryCost} exceeded, found ${cost}.`)];
  return validate(schema, document, [NoUnusedFragmentsRule, ...ARMOR_RULES], VALIDATION_OPTIONS);
}

/** The same over HTTP and WebSocket. The standard rules get an empty document in place of one that is past a limit. */
export const limitsRule: ValidationRule = (context) => ({
  Document(document) {
    const excesses = excessesOf(context.getSchema(), document);
    for (const error of excesses) context.reportError(error);
    return excesses.length > 0 ? { ...document, definitions: [] } : undefined;
  },
});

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

/** Some of a client's mistakes would pass for faults of the server's, and Apollo does its own parsing. */
export function withLimitsExplained(error: GraphQLFormattedError): GraphQLFormattedError {
  if (UNCODED_MISTAKES.test(error.message)) return { ...error, extensions: { code: 'BAD_USER_INPUT' } };
  const isOverflow = error.extensions?.['code'] === 'GRAPHQL_PARSE_FAILED' && !error.locations;
  return isOverflow ? { ...error, message: TOO_MANY_BRACKETS } : error;
}
