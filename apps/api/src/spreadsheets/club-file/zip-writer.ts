import { Zip, ZipDeflate } from 'fflate';
import { givingWay } from '../../common/giving-way';
import { CLUB_FILE_LIMITS } from '../limits';

const SLICE = 64 * 1024;

/** Packs a club file in short slices, between which other requests are served. */
export class ZipWriter {
  private readonly chunks: Uint8Array[] = [];
  private readonly totals = { bytes: 0, unpackedBytes: 0, partBytes: 0, parts: 0 };
  private readonly zip = new Zip((error, chunk) => {
    if (error) throw error;
    this.chunks.push(chunk);
    this.totals.bytes += chunk.length;
  });

  /** Whether an import would still take it. */
  get fits(): boolean {
    return (Object.keys(this.totals) as (keyof typeof this.totals)[]).every(
      (each) => this.totals[each] <= CLUB_FILE_LIMITS[each],
    );
  }

  async add(name: string, text: string): Promise<void> {
    const bytes = Buffer.from(text);
    this.totals.parts++;
    this.totals.unpackedBytes += bytes.length;
    this.totals.partBytes = Math.max(this.totals.partBytes, bytes.length);
    const part = new ZipDeflate(name);
    this.zip.add(part);
    await givingWay(
      (function* () {
        for (let start = 0; start < bytes.length; start += SLICE) {
          yield part.push(bytes.subarray(start, start + SLICE), start + SLICE >= bytes.length);
        }
      })(),
    );
  }

  finish(): Buffer {
    this.zip.end();
    return Buffer.concat(this.chunks);
  }
}
