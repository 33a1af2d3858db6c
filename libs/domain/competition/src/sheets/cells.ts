import { unguarded } from './csv';

/** A cell as it looks: one line, with single spaces and nothing invisible. */
export function cleaned(cell: string): string {
  const visible = cell
    .replace(/\p{Cc}\[[\d;]*m/gu, '')
    .replace(/[\u200B\u2060\uFEFF\u00AD\u200E\u200F\u202A-\u202E\p{Cs}]/gu, '')
    .replace(/[\s\p{Cc}]+/gu, ' ');
  return unguarded(visible.trim().normalize('NFC'));
}

/** A heading or a keyword, without its case, accents, spacing and punctuation. */
export function wordOf(cell: string): string {
  return cell
    .normalize('NFKD')
    .toLowerCase()
    .replace(/[^\p{L}\p{N}]/gu, '');
}

export function isBlank(cell: string): boolean {
  return /^([-–—?]?|n\/a|none|null)$/i.test(cell);
}

export function quoted(cell: string): string {
  return `"${cell.length > 40 ? `${[...cell.slice(0, 80)].slice(0, 40).join('')}…` : cell}"`;
}

const PLAIN = /^[+-]?(\d+\.?\d*|\.\d+)(e[+-]?\d+)?$/i;
const GROUPED = { '.': /^[+-]?[1-9]\d{0,2}(,\d{3})+(\.\d+)?$/, ',': /^[+-]?[1-9]\d{0,2}(\.\d{3})+(,\d+)?$/ };

/** What the cell says if this is its decimal mark. */
function readWith(text: string, mark: '.' | ','): number | undefined {
  const other = mark === '.' ? ',' : '.';
  const bare = GROUPED[mark].test(text) ? text.replaceAll(other, '') : text;
  const plain = bare.replace(mark, '.');
  return !bare.includes(other) && PLAIN.test(plain) ? Number(plain) : undefined;
}

/** Every number that a cell could mean: two for "1,500", and none for "many". The one with a decimal point is first. */
export function numbersIn(cell: string): number[] {
  if (cell.length > 40) return [];
  const text = cell
    .normalize('NFKC')
    .replace('−', '-')
    .replace(/(?<=\d)[ '’](?=\d{3}(\D|$))/g, '');
  return [...new Set([readWith(text, '.'), readWith(text, ',')])].filter((value) => value !== undefined);
}
