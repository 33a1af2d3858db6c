import {
  getNamedType,
  isAbstractType,
  isLeafType,
  isRequiredArgument,
  type GraphQLNamedType,
  type GraphQLObjectType,
  type GraphQLSchema,
} from 'graphql';

/** Selects every field under a type that needs no argument, so a field added later is asked for too. */
export function wholeSelection(schema: GraphQLSchema, type: GraphQLNamedType, above: string[] = []): string {
  if (isLeafType(type)) return '';
  const path = [...above, type.name];
  if (isAbstractType(type)) {
    const members = schema
      .getPossibleTypes(type)
      .filter((member) => !member.getInterfaces().some(({ name }) => name === 'Failure'));
    return `{ __typename ${members.map((member) => `... on ${member.name} ${wholeSelection(schema, member, path)}`).join(' ')} }`;
  }
  const fields = Object.values((type as GraphQLObjectType).getFields())
    .filter((field) => !field.args.some(isRequiredArgument) && !path.includes(getNamedType(field.type).name))
    // Members of a union may give one name different types.
    .map(
      (field) =>
        `${type.name}_${field.name}: ${field.name} ${wholeSelection(schema, getNamedType(field.type), path)}`,
    );
  return `{ __typename ${fields.join(' ')} }`;
}
