import { parse, print, separateOperations, type DocumentNode } from 'graphql';
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';

const SOURCE = 'apps/dashboard/src';

let operations: Record<string, DocumentNode> | undefined;

/** Most are private to a page, so they are read from its source. */
function readOperations(): Record<string, DocumentNode> {
  const texts = readdirSync(SOURCE, { recursive: true, encoding: 'utf8' })
    .filter((name) => /(?<!\.test)\.tsx?$/.test(name))
    .flatMap((name) => [...readFileSync(join(SOURCE, name), 'utf8').matchAll(/\bgraphql\(\s*`([^`]+)`/g)])
    .map(([, text]) => text);
  return separateOperations(parse(texts.join('\n').replaceAll('@_unmask', '')));
}

/** One of the dashboard's operations, with its fragments. */
export function dashboardOperation(name: string): string {
  const operation = (operations ??= readOperations())[name];
  if (!operation) throw new Error(`The dashboard has no operation called ${name}.`);
  return print(operation);
}
