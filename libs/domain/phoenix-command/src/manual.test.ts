import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { SECTIONS } from './rules/refusals';

const manual = readFileSync(join(__dirname, '../../../../docs/rules/phoenix-command.md'), 'utf8');
const slugs = [...manual.matchAll(/^#+ (.+)$/gm)].map(([, heading]) =>
  heading!
    .toLowerCase()
    .replace(/[^\w\- ]/g, '')
    .replaceAll(' ', '-'),
);

test('every section that a refusal or a sentence can name is one heading of the manual', () => {
  expect(SECTIONS.filter((section) => slugs.filter((slug) => slug === section).length !== 1)).toEqual([]);
});

test("the manual's own links lead somewhere", () => {
  expect(
    [...manual.matchAll(/\]\(#(.+?)\)/g)].map(([, slug]) => slug).filter((slug) => !slugs.includes(slug!)),
  ).toEqual([]);
});
