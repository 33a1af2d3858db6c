import { ApolloArmor } from '@escape.tech/graphql-armor';
import { GraphQLError, Kind, type SelectionSetNode, type ValidationRule } from 'graphql';
import { LIMITS } from '../common/limits';

/** The fields that read the database or run rules each time that they are asked for. */
const COSTLY = new Set([
  ...['state', 'timeline', 'odds', 'chat', 'review', 'story', 'hindsight', 'notes', 'photos'],
  ...['entrants', 'rounds', 'round', 'standings', 'history'],
]);

/** Counts root fields and costly ones. The schema has no cycle and no list of battles with states. */
const costRule: ValidationRule = (context) => {
  const fragments = new Map<string, number>();
  const costOf = (set: SelectionSetNode | undefined, isRoot: boolean): number =>
    (set?.selections ?? []).reduce((sum, node) => {
      if (node.kind === Kind.INLINE_FRAGMENT) return sum + costOf(node.selectionSet, isRoot);
      if (node.kind === Kind.FIELD) {
        const isCostly = isRoot || (node.selectionSet !== undefined && COSTLY.has(node.name.value));
        return sum + Number(isCostly) + costOf(node.selectionSet, false);
      }
      const key = `${node.name.value} ${isRoot}`;
      if (!fragments.has(key)) {
        // Set first, so that a cycle, which another rule reports, ends here.
        fragments.set(key, 0);
        fragments.set(key, costOf(context.getFragment(node.name.value)?.selectionSet, isRoot));
      }
      return sum + (fragments.get(key) ?? 0);
    }, 0);
  return {
    OperationDefinition(operation) {
      const cost = costOf(operation.selectionSet, true);
      if (cost <= LIMITS.queryCost) return;
      context.reportError(
        new GraphQLError(`Query cost limit of ${LIMITS.queryCost} exceeded, found ${cost}.`),
      );
    },
  };
};

const off = { enabled: false };
const armor = new ApolloArmor({
  maxDepth: { n: LIMITS.queryDepth, flattenFragments: true },
  maxAliases: { n: LIMITS.queryAliases },
  // Its cost ignores a page size that is given as a variable, and its token limit is a plugin, for HTTP only.
  ...{ costLimit: off, maxTokens: off, blockFieldSuggestion: off },
});

/** The same over HTTP and WebSocket. */
export const LIMIT_RULES: ValidationRule[] = [...armor.protect().validationRules, costRule];
export const PARSE_OPTIONS = { maxTokens: LIMITS.queryTokens };
