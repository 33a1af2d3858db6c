import type { Side } from '@sandtable/battle';
import type { Drawing } from '../drawing/shapes';

/** A run of text. Every string in one is plain text, which each format escapes in its own way. */
export type Phrase =
  string | { strong: string; side?: Side } | { code: string } | { text: string; link: string | undefined };

export type Line = Phrase | Phrase[];

export interface Table {
  kind: 'table';
  head: Line[];
  rows: Line[][];
  /** The columns from this one on hold numbers. */
  numbersFrom?: number;
}

export interface Figure {
  kind: 'figure';
  /** Names the picture in the API. */
  name: string;
  title?: string;
  /** A map refers to the ground, which a page holds only once. */
  isMap?: boolean;
  /** Drawn only for a format that shows it. */
  draw(): Drawing;
  caption?: string;
  /** What a format without pictures says of it. */
  inText: Block[];
}

export interface Section {
  kind: 'section';
  title: Line;
  /** A `lull` is a turn with a small map beside its text. */
  layout?: 'turn' | 'lull';
  blocks: Block[];
}

/** The report is composed once, of these, and then written as HTML or as Markdown. */
export type Block =
  | { kind: 'paragraph'; text: Line; tone?: 'lead' | 'quiet' }
  | { kind: 'list'; items: Line[]; numbered?: boolean }
  | { kind: 'quote'; text: string; source: Line }
  | { kind: 'photo'; source: string; link: string | undefined; caption: string }
  /** Explains the figures before it, and so goes only where they are shown. */
  | { kind: 'key'; text: string }
  | { kind: 'columns'; blocks: Block[] }
  | Table
  | Figure
  | Section;

export interface Paper {
  title: string;
  /** The game and the players. */
  byline: string;
  /** The result, for a search engine or a preview. */
  summary: string;
  blocks: Block[];
}

type Optional<Item> = Item | false | null | undefined | '' | Optional<Item>[];

export function present(...blocks: Optional<Block>[]): Block[] {
  return blocks.flatMap((each) => (Array.isArray(each) ? present(...each) : each ? [each] : []));
}

export function paragraph(text: Line, tone?: 'lead' | 'quiet'): Block {
  return { kind: 'paragraph', text, tone };
}

/** An empty section is left out. */
export function section(title: Line, ...content: Optional<Block>[]): Section | undefined {
  const blocks = present(content);
  return blocks.length > 0 ? { kind: 'section', title, blocks } : undefined;
}

export function list(items: Line[], numbered = false): Block | undefined {
  return items.length > 0 ? { kind: 'list', items, numbered } : undefined;
}

export function table(head: Line[], rows: Line[][], numbersFrom?: number): Table | undefined {
  return rows.length > 0 ? { kind: 'table', head, rows, numbersFrom } : undefined;
}

export function figuresIn(blocks: readonly Block[]): Figure[] {
  return blocks.flatMap((block) => {
    if (block.kind === 'figure') return [block];
    return 'blocks' in block ? figuresIn(block.blocks) : [];
  });
}
