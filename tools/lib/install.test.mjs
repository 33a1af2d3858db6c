import assert from 'node:assert/strict';
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { test } from 'node:test';
import { stalePackages } from './install.mjs';

test('only packages that are needed here, and absent or at another version, are stale', (t) => {
  const checkout = mkdtempSync(join(tmpdir(), 'sandtable-install-'));
  t.after(() => rmSync(checkout, { recursive: true }));
  const packages = {
    '': {},
    fresh: { version: '1.0.0' },
    old: { version: '2.0.0' },
    absent: { version: '1.0.0' },
    foreign: { version: '1.0.0', optional: true, os: ['plan9'] },
    native: { version: '1.0.0', optional: true, os: [process.platform], cpu: [process.arch] },
  };
  writeFileSync(join(checkout, 'package-lock.json'), JSON.stringify({ packages }));
  for (const name of ['fresh', 'old']) {
    mkdirSync(join(checkout, name));
    writeFileSync(join(checkout, name, 'package.json'), '{ "version": "1.0.0" }');
  }
  assert.deepEqual(stalePackages(checkout), ['old', 'absent', 'native']);
});
