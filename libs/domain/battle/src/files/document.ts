import { isMap, isNode, isScalar, isSeq, LineCounter, parseDocument, type Document } from 'yaml';
import type { Checked, Problem } from '../contract/scenario';
import { failure } from './problems';
import { plainText } from './text';
import { firstError, likelyCause, slipInAliases, slipInKeys, slipInTokens, type Slip } from './yaml-slips';

export const LARGEST_DOCUMENT = 1_000_000;
export const DOCUMENT_TOO_LARGE = 'The file is larger than the limit of 1 MB';

const YAML_OPTIONS = { prettyErrors: false, merge: true, uniqueKeys: false, logLevel: 'error' } as const;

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
  if (text.length > LARGEST_DOCUMENT) return failure(DOCUMENT_TOO_LARGE);
  const source = plainText(text);
  const lineCounter = new LineCounter();
  const lineAt = (offset: number): number => lineCounter.linePos(offset).line;
  const refused = ({ offset, message }: Slip): Checked<never> => ({
    ok: false,
    problems: [{ path: [], message, line: source.slice(0, offset).split('\n').length }],
  });
  try {
    const slip = slipInTokens(source);
    if (slip) return refused(likelyCause(source) ?? slip);
    const document = parseDocument(source, { lineCounter, ...YAML_OPTIONS });
    const error = firstError(document);
    const mistake = error
      ? (likelyCause(source) ?? error)
      : (slipInKeys(document) ?? slipInAliases(document, LARGEST_DOCUMENT));
    if (mistake) return refused(mistake);
    if (document.contents === null) return failure('The file is empty');
    const locate = (problems: Problem[]): Problem[] =>
      problems.map((problem) => ({ ...problem, line: lineAt(offsetOf(document, problem.path)) }));
    // The parser's own guard refuses a hundred uses of one anchor, and misses aliases of an empty list.
    return { ok: true, value: { value: document.toJS({ maxAliasCount: -1 }), locate } };
  } catch (error) {
    return failure(`The file is not usable YAML or JSON (${(error as Error).message})`);
  }
}
