import fc from 'fast-check';
import { marked } from 'marked';
import { mark, markupOf } from '../drawing/markup';
import { paint, paintedMarkup } from '../drawing/palette';
import type { Block } from './blocks';
import { markdownParts } from './markdown';
import { STYLE } from './style';

const ENTITIES: Record<string, string> = {
  '&amp;': '&',
  '&lt;': '<',
  '&gt;': '>',
  '&quot;': '"',
  '&#39;': "'",
};
const SIGNS = [...'\\`*_[]()<>|~#&!-+=.:"\' a1', '&amp;', '<b>', '\n', '\n\n', '1. ', '---', '    '];
const awkward = fc
  .array(fc.constantFrom(...SIGNS), { minLength: 1, maxLength: 8 })
  .map((signs) => signs.join(''))
  .filter((text) => text.trim() !== '');

/** The tags and the text that a forum would show. */
function shown(block: Block): { tags: string; text: string } {
  const [, markdown = ''] = markdownParts({ title: 'Title', byline: 'By', summary: '', blocks: [block] });
  const html = marked.parse(markdown, { async: false });
  return {
    tags: [...html.matchAll(/<(\w+)/g)].map(([, tag]) => tag).join(' '),
    text: html
      .replace(/<[^>]*>/g, '')
      .replace(/&#?\w+;/g, (entity) => ENTITIES[entity] ?? entity)
      .replace(/\s+/g, ' ')
      .trim(),
  };
}

test.each<[string, (text: string) => Block, (text: string) => string]>([
  ['p', (text) => ({ kind: 'paragraph', text }), (text) => text],
  ['p strong', (text) => ({ kind: 'paragraph', text: { strong: text } }), (text) => text],
  ['p a', (text) => ({ kind: 'paragraph', text: { text, link: 'http://club.test/a(1)' } }), (text) => text],
  ['ul li', (text) => ({ kind: 'list', items: [text] }), (text) => text],
  [
    'table thead tr th tbody tr td',
    (text) => ({ kind: 'table', head: ['A'], rows: [[text]] }),
    (text) => `A ${text}`,
  ],
  [
    'h2 p',
    (text) => ({ kind: 'section', title: text, blocks: [{ kind: 'paragraph', text: 'B' }] }),
    (text) => `${text} B`,
  ],
])('any text in Markdown shows as that text, within %s', (tags, blockOf, expected) => {
  fc.assert(
    fc.property(awkward, (text) => {
      expect(shown(blockOf(text))).toEqual({ tags, text: expected(text.replace(/\s+/g, ' ').trim()) });
    }),
    { seed: 1, numRuns: 400 },
  );
});

test("a note's lines all stay inside its quotation", () => {
  expect(shown({ kind: 'quote', text: 'One\n\n# Two\r\n- three', source: 'Sample Player' })).toEqual({
    tags: 'blockquote p p p p',
    text: 'One # Two - three — Sample Player',
  });
});

test('markup escapes text and attributes, and replaces what XML cannot hold', () => {
  expect(markupOf(mark('text', { id: '"><a', x: undefined }, '<b> & \u0007', false, ['😀']))).toBe(
    '<text id="&quot;&gt;&lt;a">&lt;b&gt; &amp; \uFFFD😀</text>',
  );
});

test('painting turns the tokens in attributes into colours, and leaves text alone', () => {
  expect(paintedMarkup(mark('text', { fill: paint('blue') }, ' fill="var(--red)"'))).toBe(
    '<text fill="#235ea8"> fill=&quot;var(--red)&quot;</text>',
  );
});

test('the style sheet comes through escaping unchanged', () => {
  expect(markupOf(STYLE)).toBe(STYLE);
});
