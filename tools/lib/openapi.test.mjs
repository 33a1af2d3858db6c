import { createConfig, lintFromString } from '@redocly/openapi-core';
import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import { root } from './processes.mjs';

const config = await createConfig({ extends: ['recommended'] });

async function problemsIn(source) {
  const problems = await lintFromString({ source, config });
  return problems.map(({ ruleId, location }) => `${ruleId} at ${location[0].pointer}`);
}

test("the OpenAPI document meets Redocly's recommended rules, with no warning", async () => {
  assert.deepEqual(await problemsIn(readFileSync(join(root, 'schemas/openapi.json'), 'utf8')), []);
});

test('those rules are in force', async () => {
  const bare = { openapi: '3.1.0', info: { title: 'Sample', version: '1' }, paths: {} };
  assert.ok((await problemsIn(JSON.stringify(bare))).includes('info-license at #/info'));
});
