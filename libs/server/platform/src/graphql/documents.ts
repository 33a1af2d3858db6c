import { visit, type DocumentNode } from 'graphql';
import { bytesOf, Cache } from '../cache/cache';

/** With its location, its tokens and its part of the document's plan. */
const BYTES_OF_NODE = 350;

const sizes = new WeakMap<DocumentNode, number>();
const nodeCounts = new WeakMap<DocumentNode, number>();

export function nodesIn(document: DocumentNode): number {
  let nodes = nodeCounts.get(document) ?? 0;
  if (nodes === 0) visit(document, { enter: () => void nodes++ });
  nodeCounts.set(document, nodes);
  return nodes;
}

/** About how much of the heap a parsed document takes. Its names are slices of its text, and keep all of that. */
export function bytesOfDocument(document: DocumentNode, text: string): number {
  let bytes = sizes.get(document);
  if (bytes !== undefined) return bytes;
  bytes = bytesOf(text) + nodesIn(document) * BYTES_OF_NODE;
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
