import { Linter } from 'eslint';
import assert from 'node:assert/strict';
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { test } from 'node:test';
import { noFolderCircles } from './no-folder-circles.mjs';

function complaintsAbout(files) {
  const cwd = mkdtempSync(join(tmpdir(), 'sandtable-circles-'));
  for (const [name, text] of Object.entries(files)) {
    mkdirSync(dirname(join(cwd, name)), { recursive: true });
    writeFileSync(join(cwd, name), text);
  }
  const plugins = { local: { rules: { circles: noFolderCircles } } };
  const config = { files: ['**/*.ts'], plugins, rules: { 'local/circles': 'error' } };
  const [[name, text]] = Object.entries(files);
  const complaints = new Linter({ cwd }).verify(text, config, join(cwd, name));
  rmSync(cwd, { recursive: true });
  return complaints.map(({ message }) => message);
}

test('folders may import each other one way, whatever their tests do', () => {
  const files = { 'a/x.ts': "import '../b/y';", 'b/y.ts': '', 'b/y.test.ts': "import '../a/x';" };
  assert.deepEqual(complaintsAbout(files), []);
});

test('a circle is named, though no file is in one', () => {
  const files = {
    'a/x.ts': "export * from '../b/y';",
    'b/deep/z.ts': "import('../../loose');",
    'loose.ts': "import type { W } from './a/w';",
  };
  assert.deepEqual(complaintsAbout(files), ['This import closes a circle: a → b → loose → a.']);
});
