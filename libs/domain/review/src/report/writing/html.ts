import type { Side } from '@sandtable/battle';
import { mark, type Content, type Mark } from '../drawing/markup';
import { paintedMarkup } from '../drawing/palette';
import { emblem, svgOf } from '../drawing/shapes';
import type { Block, Line, Paper, Phrase, Table } from './blocks';
import { STYLE } from './style';

/** The page says this of itself too, so that it holds for a saved copy. */
export const REPORT_POLICY = "default-src 'none'; style-src 'unsafe-inline'; img-src data:";

function badge(side: Side): Mark {
  return mark('svg', { class: 'side', viewBox: '-6 -6 12 12', 'aria-hidden': 'true' }, emblem(side, 4.8));
}

function phraseOf(phrase: Phrase): Content {
  if (typeof phrase === 'string') return phrase;
  if ('strong' in phrase) return mark('strong', {}, phrase.side && badge(phrase.side), phrase.strong);
  if ('code' in phrase) return mark('code', {}, phrase.code);
  return phrase.link ? mark('a', { href: phrase.link }, phrase.text) : phrase.text;
}

function lineOf(line: Line): Content {
  return [line].flat().map(phraseOf);
}

function tableOf({ head, rows, numbersFrom = Infinity }: Table): Mark {
  const rowOf = (cells: Line[], tag: string): Mark =>
    mark(
      'tr',
      {},
      cells.map((cell, column) =>
        mark(tag, { class: column >= numbersFrom ? 'number' : undefined }, lineOf(cell)),
      ),
    );
  const body = rows.map((row) => rowOf(row, 'td'));
  return mark('table', {}, mark('thead', {}, rowOf(head, 'th')), mark('tbody', {}, body));
}

function blockOf(block: Block, depth: number): Content {
  switch (block.kind) {
    case 'paragraph':
      return mark('p', { class: block.tone }, lineOf(block.text));
    case 'key':
      return mark('p', { class: 'quiet key' }, block.text);
    case 'list': {
      const items = block.items.map((item) => mark('li', {}, lineOf(item)));
      return mark(block.numbered ? 'ol' : 'ul', {}, items);
    }
    case 'quote':
      return mark('blockquote', {}, mark('p', {}, block.text), mark('footer', {}, lineOf(block.source)));
    case 'photo':
      return mark(
        'figure',
        { class: 'photo' },
        mark('img', { src: block.source, alt: block.caption }),
        mark('figcaption', {}, block.caption),
      );
    case 'table':
      return tableOf(block);
    case 'figure':
      return mark(
        'figure',
        { id: block.name },
        block.title && mark(`h${depth}`, {}, block.title),
        svgOf(block.draw()),
        block.caption && mark('figcaption', {}, block.caption),
      );
    case 'columns': {
      const columns = block.blocks.map((each) => blockOf(each, depth));
      return mark('div', { class: 'columns' }, columns);
    }
    case 'section': {
      const content = block.blocks.map((each) => blockOf(each, depth + 1));
      return mark('section', { class: block.layout }, mark(`h${depth}`, {}, lineOf(block.title)), content);
    }
  }
}

/** Its parts, a turn or so at a time. `shared` is SVG that the figures refer to. */
export function* htmlParts({ title, byline, summary, blocks }: Paper, shared: Content): Generator<string> {
  const head = mark(
    'head',
    {},
    mark('meta', { charset: 'utf-8' }),
    mark('meta', { name: 'viewport', content: 'width=device-width, initial-scale=1' }),
    mark('meta', { 'http-equiv': 'Content-Security-Policy', content: REPORT_POLICY }),
    mark('title', {}, `${title}: after-action report`),
    mark('meta', { name: 'description', content: summary }),
    mark('meta', { property: 'og:title', content: title }),
    mark('meta', { property: 'og:description', content: summary }),
    mark('style', {}, STYLE),
  );
  yield `<!doctype html>\n<html lang="en">${paintedMarkup(head)}<body><main>\n`;
  yield paintedMarkup([
    mark('svg', { class: 'shared', 'aria-hidden': 'true' }, mark('defs', {}, shared)),
    mark(
      'header',
      {},
      mark('p', { class: 'kicker' }, 'After-action report'),
      mark('h1', {}, title),
      mark('p', {}, byline),
    ),
  ]);
  for (const block of blocks) {
    if (block.kind !== 'section') {
      yield `${paintedMarkup(blockOf(block, 2))}\n`;
      continue;
    }
    yield `<section>${paintedMarkup(mark('h2', {}, lineOf(block.title)))}\n`;
    for (const inner of block.blocks) yield `${paintedMarkup(blockOf(inner, 3))}\n`;
    yield '</section>\n';
  }
  yield '</main></body></html>\n';
}
