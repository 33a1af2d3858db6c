import { slug } from 'github-slugger';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { SECTIONS } from './rules/refusals';

test('every section that a refusal or a timeline can link to is a heading of the manual', () => {
  const manual = readFileSync(join(__dirname, '../../../../docs/rules/armour-battles.md'), 'utf8');
  const headings = [...manual.matchAll(/^#+ (.+)$/gm)].map(([, heading]) => slug(heading!));
  expect(headings).toEqual(expect.arrayContaining([...SECTIONS]));
});
