// Installs Sandtable as a user would, away from the checkout and its development packages, and runs it.
import assert from 'node:assert/strict';
import { existsSync, mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { after } from 'node:test';
import { addressOf, capture, exitCodeOf, launch, npm, readJson, root } from './processes.mjs';

export const scratch = mkdtempSync(join(tmpdir(), 'sandtable-packaging-'));
after(() => rmSync(scratch, { recursive: true, force: true, maxRetries: 5 }));

// What `npm test` hands down about the checkout would not be there in a user's shell.
const inherited =
  /^(npm_(package_|lifecycle_|command|config_(local_)?prefix)|INIT_CWD|NODE_TEST_CONTEXT|DATABASE_URL|PUBLIC_URL|GIT_(DIR|INDEX_FILE|WORK_TREE))/;
const env = {
  ...Object.fromEntries(
    Object.keys(process.env)
      .filter((name) => inherited.test(name))
      .map((name) => [name, undefined]),
  ),
  npm_config_prefer_offline: 'true',
  npm_config_audit: 'false',
};
const timeout = 600_000;

export async function succeed(command, cwd) {
  const { code, output } = await capture(command, { cwd, env, timeout });
  assert.equal(code, 0, `${command.join(' ')}\n${output}`);
  return output;
}

export async function install(name, source) {
  const project = join(scratch, name);
  mkdirSync(project);
  writeFileSync(join(project, 'package.json'), '{ "private": true }');
  await succeed([...npm(), 'install', source], project);
  assert.ok(!existsSync(join(project, 'node_modules', 'next')), 'development packages were installed');
  return project;
}

async function fetched(address, path, request) {
  const response = await fetch(new URL(path, address), request);
  assert.equal(response.status, 200, path);
  return response.text();
}

export async function assertServes(project) {
  const { version, bin } = readJson(join(root, 'package.json'));
  assert.ok(
    (await succeed([...npm(), 'exec', '--no', '--', 'sandtable', '--version'], project)).includes(version),
  );

  const command = [process.execPath, join(project, 'node_modules', 'sandtable', bin.sandtable)];
  const options = { cwd: project, env, timeout, stdio: ['ignore', 'pipe', 'inherit'] };
  const server = launch([...command, 'serve', '--port=0', '--data-dir=data'], options);
  const ended = exitCodeOf(server);
  try {
    const address = await addressOf(server);
    await fetched(address, '/api/health');
    const script = (await fetched(address, '/')).match(/<script src="(\/_next\/[^"]+)"/)?.[1];
    assert.ok(script, 'the home page is not the dashboard');
    await fetched(address, script);
    // A worker thread reads the scenario.
    const { text } = JSON.parse(await fetched(address, '/api/v1/scenarios/farmhouse'));
    const [headers, body] = [{ 'content-type': 'application/json' }, JSON.stringify({ text })];
    await fetched(address, '/api/v1/scenario-checks', { method: 'POST', headers, body });
    for (const page of ['/api/graphiql', '/api/docs']) {
      const parts = (await fetched(address, page)).match(/\/api\/explorers\/[^"]+/g);
      assert.equal(parts?.length, 2, `${page} lacks its script or its styles`);
      for (const part of parts) await fetched(address, part);
    }
  } finally {
    server.stdout.resume();
    server.kill();
  }
  const code = await ended;
  // Windows has no way to ask a child to stop.
  if (process.platform !== 'win32') assert.equal(code, 0);
}
