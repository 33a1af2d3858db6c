// Builds the pages of GraphiQL and Swagger UI to DIR/explorers. DIR is dist unless one is given.
import { build } from 'esbuild';
import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { root } from './lib/processes.mjs';

const outdir = join(resolve(process.argv[2] ?? join(root, 'dist')), 'explorers');
const oldest = JSON.parse(readFileSync(join(root, 'oldest-browsers.json'), 'utf8'));
const sources = ['graphiql.html', 'graphiql.tsx', 'openapi.html', 'openapi.ts'];

const { metafile } = await build({
  absWorkingDir: root,
  entryPoints: sources.map((name) => `apps/explorers/src/${name}`),
  outdir,
  bundle: true,
  minify: true,
  target: Object.entries(oldest).map(([browser, version]) => `${browser}${version}`),
  loader: { '.html': 'copy' },
  legalComments: 'eof',
  metafile: true,
  logLevel: 'error',
}).catch(() => process.exit(1));

// The bundles are copies of these packages, so their licences go with them.
const packages = new Set(
  Object.keys(metafile.inputs).flatMap((file) => /^.*node_modules\/(@[^/]+\/)?[^/]+/.exec(file)?.[0] ?? []),
);
const notices = [...packages].sort().flatMap((folder) =>
  readdirSync(join(root, folder))
    .filter((name) => /^(licen[cs]e|notice)|^swagger-ui-bundle\.js\.LICENSE/i.test(name))
    .map((name) => `== ${folder}/${name}\n\n${readFileSync(join(root, folder, name), 'utf8')}`),
);
writeFileSync(join(outdir, 'LICENSES.txt'), notices.join('\n\n'));
