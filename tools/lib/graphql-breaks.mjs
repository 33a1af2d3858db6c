import { buildSchema, DangerousChangeType, findBreakingChanges, findDangerousChanges } from 'graphql';

/** What would break a client, in sentences. New enum values and union members do not count: clients must expect them. */
export function graphqlBreaks(releasedSdl, currentSdl) {
  const [released, current] = [releasedSdl, currentSdl].map((sdl) => buildSchema(sdl));
  const changedDefaults = findDangerousChanges(released, current).filter(
    ({ type }) => type === DangerousChangeType.ARG_DEFAULT_VALUE_CHANGE,
  );
  const newlyOneOf = Object.values(released.getTypeMap())
    .filter(({ name, isOneOf }) => !isOneOf && current.getType(name)?.isOneOf)
    .map(({ name }) => ({ description: `${name} now takes only one of its fields.` }));
  return [...findBreakingChanges(released, current), ...changedDefaults, ...newlyOneOf].map(
    ({ description }) => description,
  );
}
