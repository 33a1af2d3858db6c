// An ESLint rule: a project's folders, and the files beside them, import each other one way only.
import { existsSync, readdirSync, readFileSync, statSync } from 'node:fs';
import { dirname, join, relative, resolve, sep } from 'node:path';
import ts from 'typescript';

const isSource = (file) => /\.tsx?$/.test(file) && !/\.test\.ts$|(^|[\\/])testing[\\/]/.test(file);

/** The folder or file directly under `parent` that holds `path`. */
const childOf = (parent, path) =>
  relative(parent, path)
    .split(sep)[0]
    .replace(/\.tsx?$/, '');

const graphs = new Map();

/** Which of a folder's children import which. An editor keeps ESLint running, so this is soon read again. */
function graphOf(parent) {
  if (Date.now() < graphs.get(parent)?.until) return graphs.get(parent).graph;
  const graph = new Map();
  for (const name of readdirSync(parent, { recursive: true }).filter(isSource)) {
    const file = join(parent, name);
    const from = childOf(parent, file);
    if (!graph.has(from)) graph.set(from, new Set());
    for (const { fileName } of ts.preProcessFile(readFileSync(file, 'utf8')).importedFiles) {
      if (fileName.startsWith('.')) graph.get(from).add(childOf(parent, resolve(dirname(file), fileName)));
    }
  }
  graphs.set(parent, { graph, until: Date.now() + 10_000 });
  return graph;
}

function routeBetween(graph, start, end) {
  const routes = new Map([[start, [start]]]);
  for (const [at, route] of routes) {
    for (const next of graph.get(at) ?? []) if (!routes.has(next)) routes.set(next, [...route, next]);
  }
  return routes.get(end);
}

/** The deepest folder that holds both. */
function commonFolder(file, other) {
  let folder = dirname(file);
  while (relative(folder, other).startsWith('..')) folder = dirname(folder);
  return folder;
}

const isFolder = (path) => existsSync(path) && statSync(path).isDirectory();

export const noFolderCircles = {
  meta: { type: 'problem', messages: { circle: 'This import closes a circle: {{circle}}.' } },
  create(context) {
    function check({ source }) {
      if (!source?.value?.startsWith?.('.')) return;
      const target = resolve(dirname(context.filename), source.value);
      const parent = commonFolder(context.filename, target);
      const [from, to] = [childOf(parent, context.filename), childOf(parent, target)];
      const route = from !== to && routeBetween(graphOf(parent), to, from);
      // Files of one folder may refer to each other, as entities and recursive types must.
      if (!route || !route.some((name) => isFolder(join(parent, name)))) return;
      context.report({ node: source, messageId: 'circle', data: { circle: [from, ...route].join(' → ') } });
    }
    return {
      ImportDeclaration: check,
      ImportExpression: check,
      ExportNamedDeclaration: check,
      ExportAllDeclaration: check,
    };
  },
};
