import { canonical } from '@sandtable/battle';
import {
  Document,
  isMap,
  isNode,
  isScalar,
  isSeq,
  parseDocument,
  visit,
  type Node,
  type Pair,
  type YAMLMap,
  type YAMLSeq,
} from 'yaml';
import { isRecord } from '../../games/editor-kit/paths';

const LAYOUT = { lineWidth: 110, flowCollectionPadding: false };
const SHORT = 80;

export function same(a: unknown, b: unknown): boolean {
  return a === undefined || b === undefined ? a === b : canonical(a) === canonical(b);
}

function nodeFor(document: Document, value: unknown): Node {
  const node = document.createNode(value, { aliasDuplicateObjects: false });
  visit(node, {
    Seq: (_, list) => void (list.flow = !list.items.some(isMap)),
    Map: (_, map) => void (map.flow = JSON.stringify(map).length <= SHORT),
  });
  return node;
}

/** Undefined if it leans on an anchor that has been edited away. */
function valueOf(document: Document, node: unknown): unknown {
  try {
    return isNode(node) ? node.toJS(document) : undefined;
  } catch {
    return undefined;
  }
}

const LIKENESSES: ((old: unknown, wanted: unknown) => boolean)[] = [
  same,
  ...['id', 'name', 'points', 'at', 'kind'].map(
    (key) => (old: unknown, wanted: unknown) =>
      isRecord(old) && isRecord(wanted) && key in old && same(old[key], wanted[key]),
  ),
  (old, wanted) => !isRecord(old) && !isRecord(wanted),
];

/** Finds each item's old node, so that a comment stays with its item when others come and go. */
function patchList(document: Document, list: YAMLSeq, wanted: unknown[]): void {
  const spare = new Map(list.items.map((node) => [node, valueOf(document, node)]));
  const matches: unknown[] = [];
  for (const isLike of LIKENESSES) {
    wanted.forEach((item, index) => {
      if (matches[index]) return;
      matches[index] = [...spare].find(([, old]) => isLike(old, item))?.[0];
      spare.delete(matches[index]);
    });
  }
  if (list.items.length === 0) list.flow = !wanted.some(isRecord);
  list.items = wanted.map((item, index) => matches[index] ?? nodeFor(document, item));
  wanted.forEach((item, index) => (list.items[index] = patched(document, list.items[index], item)));
}

function keyOf({ key }: Pair): string {
  return isScalar(key) ? (key.source ?? String(key.value)) : String(key);
}

function patchMap(document: Document, map: YAMLMap, wanted: Record<string, unknown>): void {
  const isMerge = (pair: Pair): boolean => keyOf(pair) === '<<';
  map.items = map.items.filter((pair) => isMerge(pair) || keyOf(pair) in wanted);
  for (const pair of map.items) {
    if (!isMerge(pair)) pair.value = patched(document, pair.value, wanted[keyOf(pair)]);
  }
  // A merge can add fields but not take one away, so one that brings too much is written out.
  const merged = valueOf(document, map);
  if (!isRecord(merged) || Object.keys(merged).some((key) => !(key in wanted))) {
    map.items = map.items.filter((pair) => !isMerge(pair));
  }
  const present = valueOf(document, map) as Record<string, unknown>;
  for (const [key, value] of Object.entries(wanted)) {
    if (!same(present[key], value)) map.set(document.createNode(key), nodeFor(document, value));
  }
}

/** It goes in the file's order, so each alias is judged after its anchor has changed. */
function patched(document: Document, node: unknown, wanted: unknown): unknown {
  if (same(valueOf(document, node), wanted)) return node;
  if (isMap(node) && isRecord(wanted)) patchMap(document, node, wanted);
  else if (isSeq(node) && Array.isArray(wanted)) patchList(document, node, wanted);
  else {
    const { comment, commentBefore, spaceBefore } = isNode(node) ? node : ({} as Partial<Node>);
    return Object.assign(nodeFor(document, wanted), { comment, commentBefore, spaceBefore });
  }
  return node;
}

export function freshYaml(value: object): string {
  const document = new Document();
  document.contents = nodeFor(document, value);
  return document.toString(LAYOUT);
}

/** Rewrites a YAML file to hold `value`, keeping the comments, anchors and order of whatever is still there. */
export function patchedYaml(source: string, value: object): string {
  const document: Document = parseDocument(source, { merge: true });
  document.contents = patched(document, document.contents, value) as Node;
  return document.toString(LAYOUT);
}
