import { readDocument } from '@sandtable/battle';
import { isRecord } from '../../games/editor-kit/paths';
import { freshYaml, patchedYaml, same } from './yaml-patch';

const WIDEST = 100;

export interface FileText {
  text: string;
  format: 'yaml' | 'json';
}

function isJson(text: string): boolean {
  try {
    JSON.parse(text);
    return true;
  } catch {
    return false;
  }
}

/** Indented, but with whatever fits on a line, such as a point, kept on one. */
function asJson(value: unknown, indent = ''): string {
  const flat = JSON.stringify(value);
  if (typeof value !== 'object' || value === null || indent.length + flat.length <= WIDEST) return flat;
  const inner = `${indent}  `;
  const lines = Object.entries(value).map(
    ([key, part]) => inner + (isRecord(value) ? `${JSON.stringify(key)}: ` : '') + asJson(part, inner),
  );
  return isRecord(value) ? `{\n${lines.join(',\n')}\n${indent}}` : `[\n${lines.join(',\n')}\n${indent}]`;
}

/** The file for a value, in the form of the `source` that it was read from; with none, as YAML. */
export function fileTextOf(value: object, source: string | null): FileText {
  if (source === null) return { text: freshYaml(value), format: 'yaml' };
  const plain = source.replace(/^\uFEFF+/, '').replace(/\r\n?/g, '\n');
  const format = isJson(plain) ? 'json' : 'yaml';
  const original = readDocument(source);
  if (original.ok && same(original.value.value, value)) return { text: source, format };
  return { text: format === 'json' ? `${asJson(value)}\n` : patchedYaml(plain, value), format };
}
