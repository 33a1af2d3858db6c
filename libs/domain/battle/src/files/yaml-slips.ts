import { CST, isAlias, isCollection, isPair, isScalar, Lexer, visit, type Document, type Node } from 'yaml';
import { DEEPEST } from './problems';

const MOST_ALIASES = 1000;
const MOST_ITEMS = 150_000;
const ITEM_MARKS = new Set<string | null>(['comma', 'seq-item-ind', 'map-value-ind', 'explicit-key-ind']);

/** A mistake in a file's syntax. */
export interface Slip {
  offset: number;
  message: string;
}

/** Finds, before the parser runs, the things that would keep it busy for many seconds. */
export function slipInTokens(source: string): Slip | undefined {
  let [offset, depth, aliases, items] = [0, 0, 0, 0];
  let isText = false;
  for (const token of new Lexer().lex(source)) {
    const type: string | null = isText ? null : CST.tokenType(token);
    isText = type === 'scalar';
    if (type === 'flow-seq-start' || type === 'flow-map-start') depth++;
    if (type === 'flow-seq-end' || type === 'flow-map-end') depth--;
    if (type === 'alias') aliases++;
    if (ITEM_MARKS.has(type)) items++;
    if (items > MOST_ITEMS) return { offset, message: `A file may hold up to ${MOST_ITEMS} values` };
    if (depth < 0) return { offset, message: `This ${token} closes nothing` };
    if (depth > DEEPEST) return { offset, message: `Nested more than ${DEEPEST} deep` };
    if (aliases > MOST_ALIASES) return { offset, message: `A file may use up to ${MOST_ALIASES} aliases` };
    // These three are the lexer's own marks, and take no room in the source.
    if (type !== 'scalar' && type !== 'doc-mode' && type !== 'flow-error-end') offset += token.length;
  }
  return undefined;
}

const PLAINER: Record<string, string> = {
  MULTIPLE_DOCS: 'A second document starts here; a file may hold only one',
  RESOURCE_EXHAUSTION: `Nested more than ${DEEPEST} deep`,
};

export function firstError({ errors: [error] }: Document): Slip | undefined {
  return error && { offset: error.pos[0], message: PLAINER[error.code] ?? error.message };
}

/** The parser's own check for a repeated key compares every pair of keys, and does not name the key. */
export function slipInKeys(document: Document): Slip | undefined {
  let slip: Slip | undefined;
  visit(document, {
    Map(_place, { items }) {
      const seen = new Set<string>();
      for (const { key } of items) {
        if (!isScalar(key) || typeof key.value === 'symbol') continue;
        const name = String(key.value);
        if (seen.has(name)) slip ??= { offset: key.range?.[0] ?? 0, message: `"${name}" is given twice` };
        seen.add(name);
      }
    },
  });
  return slip;
}

interface Size {
  values: number;
  characters: number;
}

/** A few aliases of aliases can stand for billions of values, so their size is added up without writing them out. */
export function slipInAliases(document: Document, mostCharacters: number): Slip | undefined {
  const anchors = new Map<string, Size>();
  let slip: Slip | undefined;
  const total: Size = { values: 0, characters: 0 };
  const add = (node: unknown): void => {
    if (isPair(node)) {
      add(node.key);
      total.values--;
      return add(node.value);
    }
    if (isAlias(node)) {
      const size = anchors.get(node.source);
      total.values += size?.values ?? 0;
      total.characters += size?.characters ?? 0;
      const excess =
        (size === ENDLESS && 'An alias may not be inside its own anchor') ||
        (total.values > MOST_ITEMS &&
          `With its aliases written out, a file may hold up to ${MOST_ITEMS} values`) ||
        (total.characters > mostCharacters &&
          'With its aliases written out, the file is larger than the limit of 1 MB');
      if (excess) slip ??= { offset: node.range?.[0] ?? 0, message: excess };
      return;
    }
    const { anchor } = (node ?? {}) as Partial<Node>;
    const { values, characters } = total;
    if (anchor) anchors.set(anchor, ENDLESS);
    total.values++;
    if (isScalar(node)) total.characters += node.source?.length ?? 0;
    if (isCollection(node)) node.items.forEach(add);
    if (anchor && anchors.get(anchor) === ENDLESS)
      anchors.set(anchor, { values: total.values - values, characters: total.characters - characters });
  };
  add(document.contents);
  return slip;
}

/** The size of an anchor whose end has not been reached. */
const ENDLESS: Size = { values: Infinity, characters: Infinity };

const PASTED_IN: [RegExp, string][] = [
  [/^```/m, 'Remove the ``` lines around the text'],
  [/^[ \t]*\/[/*]/m, 'A comment starts with #, not with // or /*'],
  [/^ *\u00a0|:\u00a0/m, 'This line has a no-break space where an ordinary space belongs'],
];

/** For a file that did not parse: the parser stumbles over these some way off, and blames something else. */
export function likelyCause(source: string): Slip | undefined {
  return PASTED_IN.map(([pattern, message]) => ({ offset: source.search(pattern), message })).find(
    ({ offset }) => offset >= 0,
  );
}
