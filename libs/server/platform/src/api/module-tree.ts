import type { DynamicModule, Type } from '@nestjs/common';

/** A module and all that it imports, read from their decorators: no provider is made, so no database is needed. */
function modulesUnder(root: Type, found = new Set<Type>()): Set<Type> {
  if (found.has(root)) return found;
  found.add(root);
  for (const each of (Reflect.getMetadata('imports', root) ?? []) as (Type | DynamicModule)[])
    modulesUnder('module' in each ? each.module : each, found);
  return found;
}

/** Joins the lists that these modules' decorators keep under `key`, such as `controllers`. */
export function declaredUnder<Item>(root: Type, key: string): Item[] {
  return [...modulesUnder(root)].flatMap((each) => (Reflect.getMetadata(key, each) ?? []) as Item[]);
}
