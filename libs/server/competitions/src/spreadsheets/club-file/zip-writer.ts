import { defineJob } from '@sandtable/server-platform/plain';
import { Zip, type ZipInputFile } from 'fflate';
import { crc32, deflateRawSync } from 'node:zlib';
import { CLUB_FILE_LIMITS } from '../limits';

const DEFLATE = 8;

export interface DeflatedPart {
  bytes: Uint8Array<ArrayBuffer>;
  /** Of the part as it unpacks. */
  size: number;
  crc: number;
}

function deflatePart(content: string | Uint8Array): DeflatedPart {
  const plain = Buffer.from(content);
  return { bytes: new Uint8Array(deflateRawSync(plain)), size: plain.length, crc: crc32(plain) };
}

/** Puts a club file together from parts that are already deflated. */
export class ZipWriter {
  private readonly chunks: Uint8Array[] = [];
  private readonly totals = { bytes: 0, unpackedBytes: 0, partBytes: 0, parts: 0 };
  private readonly zip = new Zip((error, chunk) => {
    if (error) throw error;
    this.chunks.push(chunk);
    this.totals.bytes += chunk.length;
  });

  get unpackedBytes(): number {
    return this.totals.unpackedBytes;
  }

  /** Whether an import would still take it. */
  get fits(): boolean {
    return (Object.keys(this.totals) as (keyof typeof this.totals)[]).every(
      (each) => this.totals[each] <= CLUB_FILE_LIMITS[each],
    );
  }

  add(filename: string, { bytes, size, crc }: DeflatedPart): void {
    this.totals.parts++;
    this.totals.unpackedBytes += size;
    this.totals.partBytes = Math.max(this.totals.partBytes, size);
    const part: ZipInputFile = { filename, size, crc, compression: DEFLATE };
    this.zip.add(part);
    part.ondata?.(null, bytes, true);
  }

  finish(): Buffer {
    this.zip.end();
    return Buffer.concat(this.chunks);
  }
}

export const deflatePartJob = defineJob('deflatePart', 'reports', 'Writing the club file', deflatePart);
