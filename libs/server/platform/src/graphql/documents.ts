import { visit, type DocumentNode } from 'graphql';
import { bytesOf, Cache } from '../cache/cache';

/** With its location and its tokens. */
const BYTES_OF_NODE = 250;

const sizes = new WeakMap<DocumentNode, number>();

/** About how much of the heap a parsed document takes. Its names are slices of its text, and keep all of that. */
export function bytesOfDocument(document: DocumentNode, text: string): number {
  let bytes = sizes.get(document);
  if (bytes !== undefined) return bytes;
  let nodes = 0;
  visit(document, { enter: () => void nodes++ });
  bytes = bytesOf(text) + nodes * BYTES_OF_NODE;
  sizes.set(document, bytes);
  return bytes;
}

/** Validated documents. Apollo's own store would not count their text. */
export class Documents {
  private readonly cache = new Cache<DocumentNode>('documents');

  async get(key: string): Promise<DocumentNode | undefined> {
    return this.cache.get(key);
  }

  /** `bytesOfDocument` must have measured it. */
  async set(key: string, document: DocumentNode): Promise<void> {
    this.cache.set(key, document, sizes.get(document));
  }

  async delete(key: string): Promise<void> {
    this.cache.delete(key);
  }
}
