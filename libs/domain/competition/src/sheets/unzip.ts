import { Unzip, UnzipInflate } from 'fflate';
import { UnreadableFile } from './limits';

export interface ZipLimits {
  unpackedBytes: number;
  partBytes: number;
  parts: number;
}

export interface ZipPart {
  name: string;
  bytes: Uint8Array;
}

/** Deflate expands a thousandfold at most, so one slice cannot overshoot a limit by much. */
const SLICE = 8192;
const DAMAGED = 'The file is damaged or incomplete. Save it again.';

export function isZip(bytes: Uint8Array): boolean {
  return bytes[0] === 0x50 && bytes[1] === 0x4b && bytes[2] === 3 && bytes[3] === 4;
}

/** A file cut off between two parts would otherwise pass for a whole one. */
function hasEndRecord(bytes: Uint8Array): boolean {
  return bytes
    .subarray(-65_557)
    .some((byte, at, end) => byte === 0x50 && end[at + 1] === 0x4b && end[at + 2] === 5 && end[at + 3] === 6);
}

function joined(chunks: Uint8Array[], length: number): Uint8Array {
  const bytes = new Uint8Array(length);
  chunks.reduce((offset, chunk) => (bytes.set(chunk, offset), offset + chunk.length), 0);
  return bytes;
}

const inMegabytes = (bytes: number): string => `${(bytes / 2 ** 20).toLocaleString('en')} MB`;

/**
 * Unpacks the wanted parts a slice at a time, yielding those that each slice completes.
 * It counts the bytes that really come out, since a file can state any sizes it likes.
 */
export function* unzip(
  zip: Uint8Array,
  limits: ZipLimits,
  isWanted: (name: string) => boolean,
): Generator<ZipPart[]> {
  if (!hasEndRecord(zip)) throw new UnreadableFile(DAMAGED);
  const done: ZipPart[] = [];
  const counts = { bytes: 0, parts: 0, open: 0 };
  let fault: string | undefined;

  const reader = new Unzip((file) => {
    if (++counts.parts > limits.parts)
      fault ??= `The file has more than the limit of ${limits.parts.toLocaleString('en')} parts.`;
    if (fault || !isWanted(file.name)) return;
    const chunks: Uint8Array[] = [];
    let length = 0;
    counts.open++;
    file.ondata = (error, chunk, isLast) => {
      if (error) return void (fault ??= DAMAGED);
      chunks.push(chunk);
      length += chunk.length;
      counts.bytes += chunk.length;
      if (counts.bytes > limits.unpackedBytes)
        fault ??= `The file unpacks to more than the limit of ${inMegabytes(limits.unpackedBytes)}.`;
      if (length > limits.partBytes)
        fault ??= `A part of the file unpacks to more than the limit of ${inMegabytes(limits.partBytes)}.`;
      if (!isLast || fault) return;
      counts.open--;
      done.push({ name: file.name, bytes: joined(chunks.splice(0), length) });
    };
    file.start();
  });
  reader.register(UnzipInflate);

  for (let start = 0; start < zip.length; start += SLICE) {
    try {
      reader.push(zip.subarray(start, start + SLICE), start + SLICE >= zip.length);
    } catch {
      fault ??= DAMAGED;
    }
    if (fault) throw new UnreadableFile(fault);
    yield done.splice(0);
  }
  if (counts.open > 0) throw new UnreadableFile(DAMAGED);
}
