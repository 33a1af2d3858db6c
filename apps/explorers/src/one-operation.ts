interface Document {
  paths: Record<string, unknown>;
  components: { schemas: Record<string, unknown> };
}

type Resolve = (document: Document, path: string[], options: object) => Promise<unknown>;

const schemasNamedIn = (part: unknown): string[] =>
  JSON.stringify(part).match(/(?<="#\/components\/schemas\/)[^"/]+/g) ?? [];

/** The document with one route, and only the schemas that it leads to. */
function withOnly(route: string, { paths, components, ...rest }: Document): Document {
  const { schemas, ...others } = components;
  const used = new Set(schemasNamedIn([paths[route], others]));
  for (const name of used) for (const further of schemasNamedIn(schemas[name])) used.add(further);
  const kept = Object.fromEntries([...used].map((name) => [name, schemas[name]]));
  return { ...rest, paths: { [route]: paths[route] }, components: { ...others, schemas: kept } };
}

/** A plugin. To open one operation, Swagger UI converts all that it is given, and the whole document takes seconds. */
export function oneOperationAtATime({ fn }: { fn: { resolveSubtree: Resolve } }): object {
  const resolve = fn.resolveSubtree;
  const resolveSubtree: Resolve = (document, path, options) => {
    const [section, route] = path;
    return resolve(section === 'paths' && route ? withOnly(route, document) : document, path, options);
  };
  return { fn: { resolveSubtree } };
}
