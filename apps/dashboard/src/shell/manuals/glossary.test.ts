import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { mentionFinder } from '../../ui/glossary/terms';
import { glossaryOf } from './glossary';

const textOf = (name) => readFileSync(join(__dirname, `../../../../../docs/rules/${name}.md`), 'utf8');
const termsOf = (name) => glossaryOf(name, textOf(name));

describe.each(['armour-battles', 'phoenix-command', 'battles'])('the glossary of %s', (name) => {
  test('has an entry for each line, with a section of the manual and names that no other has', () => {
    const [, lines] = textOf(name).split(/^## Glossary$/m);
    const headings = [...textOf(name).matchAll(/^#+ (.+)$/gm)].map(
      ([, heading]) => `${name}#${heading.toLowerCase().replaceAll(' ', '-')}`,
    );
    const terms = termsOf(name);
    const names = terms.flatMap((term) => term.names.map((each) => each.toLowerCase()));
    expect(terms).toHaveLength(lines.split(/^## /m)[0].match(/^- /gm).length);
    expect(headings).toEqual(expect.arrayContaining(terms.map(({ rule }) => rule)));
    expect(names).toEqual([...new Set(names)]);
    expect(names.filter((each) => !/^[a-z -]+$/.test(each))).toEqual([]);
  });
});

test.each(['armour-battles', 'phoenix-command'])(
  '%s explains every term that it writes with capitals',
  (name) => {
    const [rules] = textOf(name).split(/^## Glossary$/m);
    const prose = rules
      .slice(rules.indexOf('\n## '))
      .replace(/^#.*|\*\*.*?\*\*|\[.*?\]\(.*?\)|Armour Battles/gm, '.')
      .replace(/\s+/g, ' ');
    const capitalised = prose.match(/(?<=[a-z,:] )[A-Z][a-z]+( [A-Z][a-z]+)+/g);
    const find = mentionFinder(termsOf(name));
    expect(capitalised.length).toBeGreaterThan(20);
    expect([...new Set(capitalised)].filter((phrase) => find(phrase).length === 0)).toEqual([]);
  },
);

test.each([
  ['Alpha is Broken, on broken ground', ['Broken', 'Broken ground']],
  ['It spends 2 CPs on a ragged\ninterrupt', ['Command Point', 'Ragged interrupt']],
  ['Open the route to the bankrupt hero', ['Hero']],
])('%j mentions %j', (text, names) => {
  const mentions = mentionFinder(termsOf('phoenix-command'))(text);
  expect(mentions.map(({ term }) => term.names[0])).toEqual(names);
});
