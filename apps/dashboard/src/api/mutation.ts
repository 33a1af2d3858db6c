import { graphql } from './graphql';
import type { introspection } from './graphql-env';

type MutationField = keyof introspection['types']['Mutation']['fields'];

/** The revision and value in a conflict are for `saveEdit`. */
const OUTCOME = '__typename ... on Failure { message ... on Conflict { currentRevision current } }';

/** The text from which gql.tada takes a mutation's types. It needs no arguments for that, so they are left out. */
type TypedText<
  Field extends string,
  Variables extends string,
  Selection extends string,
> = `mutation ${Variables extends '' ? '' : `(${Variables})`} { outcome: ${Field} { ${typeof OUTCOME} ${Selection} } }`;

/**
 * The mutation of one field, for `change` or `succeed`. Each variable is passed as the argument of the same name.
 * Its `outcome` has the type's name, any failure's message, and whatever `selection` adds.
 */
// eslint-disable-next-line @typescript-eslint/explicit-function-return-type -- gql.tada does not export the type.
export function mutation<
  Field extends MutationField,
  Variables extends string = '',
  Selection extends string = '',
>(field: Field, variables?: Variables, selection?: Selection) {
  const name = field.charAt(0).toUpperCase() + field.slice(1);
  const declared = variables ? `(${variables})` : '';
  const passed = declared.replace(/\$(\w+): [\w[\]!]+/g, (_, argument) => `${argument}: $${argument}`);
  const text = `mutation ${name}${declared} { outcome: ${field}${passed} { ${OUTCOME} ${selection ?? ''} } }`;
  return graphql(text as TypedText<Field, Variables, Selection>);
}
