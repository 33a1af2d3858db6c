import { crc32 } from 'node:zlib';
import { exifWith, orientationIn, UPRIGHT, type Stripped } from './orientation';

const SIGNATURE_BYTES = 8;
/** A chunk's length, name and checksum. */
const FRAMING_BYTES = 12;
const NEEDED = ['PLTE', 'tRNS', 'IDAT', 'IEND'];

interface Chunk {
  name: string;
  body: Buffer;
}

export function pngChunk({ name, body }: Chunk): Buffer {
  const chunk = Buffer.alloc(body.length + FRAMING_BYTES);
  chunk.writeUInt32BE(body.length);
  chunk.write(name, 4, 'latin1');
  body.copy(chunk, 8);
  chunk.writeUInt32BE(crc32(chunk.subarray(4, -4)), chunk.length - 4);
  return chunk;
}

function chunksOf(file: Buffer): Chunk[] | undefined {
  const chunks: Chunk[] = [];
  for (let at = SIGNATURE_BYTES; at + FRAMING_BYTES <= file.length;) {
    const end = at + 8 + file.readUInt32BE(at);
    if (end + 4 > file.length || crc32(file.subarray(at + 4, end)) !== file.readUInt32BE(end))
      return undefined;
    const name = file.toString('latin1', at + 4, at + 8);
    chunks.push({ name, body: file.subarray(at + 8, end) });
    if (name === 'IEND') return chunks;
    at = end + 4;
  }
  return undefined;
}

export function strippedPng(file: Buffer): Stripped | undefined {
  const [header, ...rest] = chunksOf(file) ?? [];
  if (header?.name !== 'IHDR' || header.body.length !== 13 || !rest.some(({ name }) => name === 'IDAT'))
    return undefined;
  const exif = rest.find(({ name }) => name === 'eXIf');
  const orientation = exif ? orientationIn(exif.body) : UPRIGHT;
  const kept = [
    header,
    ...(orientation === UPRIGHT ? [] : [{ name: 'eXIf', body: exifWith(orientation) }]),
    ...rest.filter(({ name }) => NEEDED.includes(name)),
  ];
  const bytes = Buffer.concat([file.subarray(0, SIGNATURE_BYTES), ...kept.map(pngChunk)]);
  return { bytes, orientation, width: header.body.readUInt32BE(0), height: header.body.readUInt32BE(4) };
}
