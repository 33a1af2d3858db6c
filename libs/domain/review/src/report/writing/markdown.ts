import type { Block, Line, Paper, Phrase, Table } from './blocks';

/** Where the server has a figure as an image, if the report will be read where that can be reached. */
export type FigureLink = (name: string) => string;

/** Keeps people's text as text: no emphasis, link, tag, entity, table cell or new block can start in it. */
function escaped(text: string): string {
  return text.replace(/[\s\p{Cc}]+/gu, ' ').replace(/[\\`*_[\]<>|~$]|&(?=#?\w+;)|#(?= *$)/g, '\\$&');
}

function target(link: string): string {
  return link.replace(/[\s()<>|\\]/g, (sign) => (/[()]/.test(sign) ? `\\${sign}` : encodeURIComponent(sign)));
}

function phraseOf(phrase: Phrase): string {
  if (typeof phrase === 'string') return escaped(phrase);
  if ('strong' in phrase) return `**${escaped(phrase.strong).trim()}**`;
  if ('code' in phrase) return `\`${phrase.code}\``;
  return phrase.link ? `[${escaped(phrase.text)}](${target(phrase.link)})` : escaped(phrase.text);
}

function lineOf(line: Line): string {
  return [line]
    .flat()
    .map(phraseOf)
    .join('')
    .trim()
    .replace(/^[#+=-]/, '\\$&')
    .replace(/^(\d+)([.)])(?= |$)/, '$1\\$2');
}

function unemphasised(phrase: Phrase): Phrase {
  return typeof phrase === 'object' && 'strong' in phrase ? phrase.strong : phrase;
}

/** Padded, so that it reads as a table on a forum that has no tables. */
function tableOf({ head, rows, numbersFrom = Infinity }: Table): string {
  const cells = [head, ...rows].map((row) => row.map(lineOf));
  const widths = head.map((_, column) =>
    Math.min(40, Math.max(3, ...cells.map((row) => row[column]?.length ?? 0))),
  );
  const rule = widths.map((width, column) => '-'.repeat(width - 1) + (column >= numbersFrom ? ':' : '-'));
  const padded = (cell: string, column: number): string =>
    column >= numbersFrom ? cell.padStart(widths[column] ?? 0) : cell.padEnd(widths[column] ?? 0);
  return cells
    .toSpliced(1, 0, rule)
    .map((row) => `| ${row.map(padded).join(' | ')} |`)
    .join('\n');
}

function partsOf(block: Block, depth: number, figureLink?: FigureLink): string[] {
  const within = (blocks: Block[], deeper = depth): string[] =>
    blocks.flatMap((each) => partsOf(each, deeper, figureLink));
  switch (block.kind) {
    case 'paragraph':
      return [lineOf(block.text)];
    case 'key':
      return figureLink ? [lineOf(block.text)] : [];
    case 'list':
      return [
        block.items
          .map((item, index) => `${block.numbered ? `${index + 1}.` : '-'} ${lineOf(item)}`)
          .join('\n'),
      ];
    case 'quote': {
      const paragraphs = [...block.text.split(/[\r\n]+/), ['— ', block.source].flat()].map(lineOf);
      return [`> ${paragraphs.filter(Boolean).join('\n>\n> ')}`];
    }
    case 'photo': {
      const caption = lineOf(block.caption);
      return block.link ? [`![${caption}](${target(block.link)})`, `*${caption}*`] : [`Photo: ${caption}`];
    }
    case 'table':
      return [tableOf(block)];
    case 'figure': {
      const title = block.title && lineOf({ strong: block.title });
      const image =
        figureLink &&
        `![${escaped(block.title ?? block.name.replace('-', ' '))}](${target(figureLink(block.name))})`;
      const parts = image ? [image, block.caption && lineOf(block.caption)] : within(block.inText);
      return parts.length > 0 ? [title, ...parts].filter((part) => part !== undefined) : [];
    }
    case 'columns':
      return within(block.blocks);
    case 'section': {
      const parts = within(block.blocks, depth + 1);
      return parts.length > 0
        ? [`${'#'.repeat(depth)} ${lineOf([block.title].flat().map(unemphasised))}`, ...parts]
        : [];
    }
  }
}

/** CommonMark with tables and no HTML, a section at a time. */
export function* markdownParts({ title, byline, blocks }: Paper, figureLink?: FigureLink): Generator<string> {
  yield `# ${lineOf(title)}\n\n*${lineOf(byline)}*\n`;
  for (const block of blocks)
    yield partsOf(block, 2, figureLink)
      .map((part) => `\n${part}\n`)
      .join('');
}
