import { isMap, isNode, isScalar, isSeq, LineCounter, parseDocument, type Document } from 'yaml';
import type { Checked, Problem } from '../contract/scenario';
import { failure } from './problems';
import { plainText } from './text';

export const LARGEST_DOCUMENT = 1_000_000;

/** A parsed YAML or JSON file that can say on which line a field is. */
export interface SourceDocument {
  value: unknown;
  locate(problems: Problem[]): Problem[];
}

/** Where the field starts, or the nearest field around it when it is missing. */
function offsetOf(document: Document, path: Problem['path']): number {
  let node: unknown = document.contents;
  let offset = 0;
  for (const step of path) {
    const pair = isMap(node)
      ? node.items.find(({ key }) => isScalar(key) && String(key.value) === step)
      : undefined;
    node = isSeq(node) ? node.items[Number(step)] : pair?.value;
    const start = pair?.key ?? node;
    if (!isNode(start)) break;
    offset = start.range?.[0] ?? offset;
  }
  return offset;
}

export function readDocument(text: string): Checked<SourceDocument> {
  if (text.length > LARGEST_DOCUMENT) return failure('The file is larger than the limit of 1 MB');
  const lineCounter = new LineCounter();
  const lineAt = (offset: number): number => lineCounter.linePos(offset).line;
  try {
    const document = parseDocument(plainText(text), { lineCounter, prettyErrors: false, merge: true });
    const [error] = document.errors;
    if (error)
      return { ok: false, problems: [{ path: [], message: error.message, line: lineAt(error.pos[0]) }] };
    if (document.contents === null) return failure('The file is empty');
    const locate = (problems: Problem[]): Problem[] =>
      problems.map((problem) => ({ ...problem, line: lineAt(offsetOf(document, problem.path)) }));
    return { ok: true, value: { value: document.toJS(), locate } };
  } catch (error) {
    return failure(`The file is not usable YAML or JSON (${(error as Error).message})`);
  }
}
