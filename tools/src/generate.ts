import { apiDocuments } from '@sandtable/api';
import type { PackTable, Ruleset } from '@sandtable/battle';
import { lessonSchema } from '@sandtable/lessons';
import { Command } from 'commander';
import { buildSchema } from 'graphql';
import { execFileSync } from 'node:child_process';
import { existsSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { format, resolveConfig } from 'prettier';
import { z } from 'zod';
import { games } from '../../apps/cli/src/rulesets';
import { wireOf } from '../../apps/dashboard/src/api/game-documents';
import { APOLLO_CACHE_TYPES, apolloCache } from './generate/apollo-cache';
import { fragments } from './generate/fragments';

const DASHBOARD_TYPES = 'apps/dashboard/src/api/graphql-env.d.ts';
const TABLES = /<!-- tables -->[\s\S]*?<!-- \/tables -->/;

const asText = (document: unknown): string =>
  `${typeof document === 'string' ? document.trimEnd() : JSON.stringify(document, null, 2)}\n`;
const contentOf = (file: string): string => (existsSync(file) ? readFileSync(file, 'utf8') : '');

async function formatted(file: string, text: string): Promise<string> {
  return format(text, { ...(await resolveConfig(file)), filepath: file });
}

function jsonSchema(title: string, schema: z.ZodType, reused: 'inline' | 'ref' = 'inline'): string {
  // Draft 7 is what editors' YAML and JSON support reads in full.
  return asText({ title, ...z.toJSONSchema(schema, { io: 'input', target: 'draft-7', reused }) });
}

function inMarkdown({ title, columns, rows }: PackTable): string {
  const line = (cells: string[]): string =>
    `| ${cells.map((cell) => cell.replaceAll('|', '\\|')).join(' | ')} |`;
  return [`### ${title}`, '', ...[columns, columns.map(() => '---'), ...rows].map(line)].join('\n');
}

async function manualWithTables(file: string, ruleset: Ruleset): Promise<string> {
  const manual = contentOf(file);
  if (!TABLES.test(manual)) {
    console.error(`${file} needs <!-- tables --> and <!-- /tables -->.`);
    process.exitCode = 1;
    return manual;
  }
  const tables = ['<!-- tables -->', ...ruleset.packTables(ruleset.pack).map(inMarkdown), '<!-- /tables -->'];
  const filled = manual.replace(TABLES, () => tables.join('\n\n'));
  return formatted(file, filled);
}

/** gql.tada's types for the dashboard, from the GraphQL schema as it now stands on disk. */
function dashboardTypes(): string {
  const folder = mkdtempSync(join(tmpdir(), 'sandtable-types-'));
  const output = join(folder, 'graphql-env.d.ts');
  try {
    const options = ['--tsconfig', 'apps/dashboard/tsconfig.json', '--output', output];
    execFileSync(process.execPath, ['node_modules/gql.tada/bin/cli.js', 'generate-output', ...options]);
    return readFileSync(output, 'utf8');
  } finally {
    rmSync(folder, { recursive: true });
  }
}

async function* generatedFiles(): AsyncGenerator<[file: string, text: string]> {
  const { graphql, openapi } = await apiDocuments();
  yield ['schemas/schema.graphql', asText(graphql)];
  yield ['schemas/openapi.json', asText(openapi)];
  yield ['schemas/fragments.graphql', fragments(games.map(({ ruleset }) => ruleset))];
  yield ['schemas/apollo-cache.mjs', apolloCache(buildSchema(graphql))];
  yield ['schemas/apollo-cache.d.mts', APOLLO_CACHE_TYPES];
  yield [DASHBOARD_TYPES, dashboardTypes()];
  for (const { ruleset } of games) {
    const { id, name, schemas } = ruleset;
    yield [`schemas/${id}.scenario.json`, jsonSchema(`${name}: a scenario`, schemas.scenario)];
    yield [`schemas/${id}.pack.json`, jsonSchema(`${name}: a table pack`, schemas.pack)];
    yield [`schemas/${id}.lesson.json`, jsonSchema(`${name}: a lesson`, lessonSchema(ruleset), 'ref')];
    const wire = `apps/dashboard/src/games/wires/${id}.json`;
    yield [wire, await formatted(wire, JSON.stringify(wireOf(ruleset)))];
    yield [`docs/rules/${id}.md`, await manualWithTables(`docs/rules/${id}.md`, ruleset)];
  }
}

const { check } = new Command('npm run generate --')
  .description(
    "Writes the API's schemas, fragments and cache policies, the dashboard's types and selections, the JSON Schemas and the manuals' tables.",
  )
  .option('--check', 'write nothing, and fail if a file is stale')
  .parse()
  .opts<{ check?: true }>();

for await (const [file, text] of generatedFiles()) {
  if (contentOf(file) === text) continue;
  if (check) process.exitCode = 1;
  else writeFileSync(file, text);
  console.log(check ? `${file} is stale: run \`npm run generate\`.` : `Wrote ${file}`);
}
