import { isIntrospectionType, isObjectType, type GraphQLFieldResolver, type GraphQLSchema } from 'graphql';
import type { OperationContext } from './context';

type Resolver = GraphQLFieldResolver<unknown, OperationContext>;

/** So that an answer has few lookups, and few errors of theirs. */
const VALUES_OF_LOOKUP = 200;
const ORDER = 'giveOrder';

function asLookup(resolve: Resolver, isMutation = false): Resolver {
  return (source, args, context, info) => {
    const { allowance } = context;
    const work = (): unknown => {
      if (isMutation) allowance.mutationsRun.push(info.path.key as string);
      return resolve(source, args, context, info);
    };
    allowance.spend(VALUES_OF_LOOKUP, 0);
    return allowance.lookUp(work, info.fieldName === ORDER);
  };
}

/** A field with a resolver of its own is a lookup: it takes turns under the answer's allowance, and is marked so. */
export function withLookups(schema: GraphQLSchema): GraphQLSchema {
  for (const type of Object.values(schema.getTypeMap())) {
    if (!isObjectType(type) || isIntrospectionType(type)) continue;
    for (const field of Object.values(type.getFields())) {
      if (field.subscribe) field.subscribe = asLookup(field.subscribe);
      else if (field.resolve) {
        field.resolve = asLookup(field.resolve, type === schema.getMutationType());
        field.extensions = { ...field.extensions, isLookup: true };
      }
    }
  }
  return schema;
}
