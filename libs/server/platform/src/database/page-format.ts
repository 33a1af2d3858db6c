// Postgres's pages as they lie on disk, from its bufpage.h, checksum_impl.h and nbtree.h. PGlite is little-endian.

export const PAGE_BYTES = 8192;

const HEADER_BYTES = 24;
const BLANK = Buffer.alloc(PAGE_BYTES);

const CHECKSUM_PRIME = 16777619;
const CHECKSUM_SEEDS = Int32Array.from([
  0x5b1f36e9, 0xb8525960, 0x02ab50aa, 0x1de66d2a, 0x79ff467a, 0x9bb9f8a3, 0x217e7cd2, 0x83e13d2c, 0xf8d4474f,
  0xe39eb970, 0x42c6ae16, 0x993216fa, 0x7b093b5d, 0x98daff3c, 0xf718902a, 0x0b1c9cdb, 0xe58f764b, 0x187636bc,
  0x5d7b3bb1, 0xe73de7de, 0x92bec979, 0xcca6c0b2, 0x304a0979, 0x85aa43d4, 0x783125bb, 0x6ca8eaa2, 0xe407eac6,
  0x4b5cfc3e, 0x9fbf8c76, 0x15ca20be, 0xf2ca9fd3, 0x959bd756,
]);

const BTREE = { leaf: 1, deleted: 4, meta: 8, halfDead: 16 };
/** The bits that together mark an index tuple that lists many rows. */
const POSTING_LIST = { inInfo: 0x2000, inOffset: 0x2000, count: 0x0fff };

export function isBlank(bytes: Buffer): boolean {
  return bytes.equals(BLANK.subarray(0, bytes.length));
}

/** The place in the write-ahead log of the page's last change. */
export function logPositionOf(page: Buffer): number {
  return page.readUInt32LE(0) * 2 ** 32 + page.readUInt32LE(4);
}

export function matchesChecksum(page: Buffer, block: number): boolean {
  const words = new Int32Array(page.buffer, page.byteOffset, PAGE_BYTES / 4);
  const sums = CHECKSUM_SEEDS.slice();
  // Two rounds of zeros follow the page. The checksum's own half of the third word counts as zero.
  for (let index = 0; index < words.length + 64; index += 1) {
    const word = index < words.length ? (words[index] as number) : 0;
    const mixed = (sums[index & 31] as number) ^ (index === 2 ? word & 0xffff0000 : word);
    sums[index & 31] = Math.imul(mixed, CHECKSUM_PRIME) ^ (mixed >>> 17);
  }
  const folded = sums.reduce((all, sum) => all ^ sum, block) >>> 0;
  return (folded % 65535) + 1 === page.readUInt16LE(8);
}

function blockAt(page: Buffer, at: number): number {
  return page.readUInt16LE(at) * 65536 + page.readUInt16LE(at + 2);
}

/** The blocks that a page of a B-tree points to: its table's if it is a leaf, and otherwise the index's own. */
export function pointersIn(page: Buffer): { into: 'table' | 'index'; blocks: number[] } {
  const special = page.readUInt16LE(16);
  const flags = page.readUInt16LE(special + 12);
  if (flags & BTREE.meta) return { into: 'index', blocks: [page.readUInt32LE(HEADER_BYTES + 8)] };
  if (flags & (BTREE.deleted | BTREE.halfDead)) return { into: 'index', blocks: [] };

  const isLeaf = Boolean(flags & BTREE.leaf);
  // A page with a right neighbour begins with its upper bound, which points nowhere.
  const first = HEADER_BYTES + (page.readUInt32LE(special + 4) === 0 ? 0 : 4);
  const blocks: number[] = [];
  for (let item = first; item < page.readUInt16LE(12); item += 4) {
    const tuple = page.readUInt16LE(item) & 0x7fff;
    const [block, offset] = [blockAt(page, tuple), page.readUInt16LE(tuple + 4)];
    if (isLeaf && page.readUInt16LE(tuple + 6) & POSTING_LIST.inInfo && offset & POSTING_LIST.inOffset) {
      // In place of a block it has the place of the list, within the tuple.
      for (let row = 0; row < (offset & POSTING_LIST.count); row += 1)
        blocks.push(blockAt(page, tuple + block + 6 * row));
    } else {
      blocks.push(block);
    }
  }
  return { into: isLeaf ? 'table' : 'index', blocks };
}
