import { slug } from 'github-slugger';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { SECTIONS } from './rules/refusals';

const manual = readFileSync(join(__dirname, '../../../../docs/rules/phoenix-command.md'), 'utf8');
const slugs = [...manual.matchAll(/^#+ (.+)$/gm)].map(([, heading]) => slug(heading!));

test('every section that a refusal or a sentence can name is one heading of the manual', () => {
  expect(SECTIONS.filter((section) => slugs.filter((each) => each === section).length !== 1)).toEqual([]);
});

test("the manual's own links lead somewhere", () => {
  expect(
    [...manual.matchAll(/\]\(#(.+?)\)/g)].map(([, link]) => link).filter((link) => !slugs.includes(link!)),
  ).toEqual([]);
});
