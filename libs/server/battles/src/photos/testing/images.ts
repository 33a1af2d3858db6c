import { deflateSync } from 'node:zlib';
import { pngChunk } from '../png';

/** Stands for whatever a camera knows that must not be kept. */
export const WHEREABOUTS = '51.5007N 0.1246W';

const twoBytes = (value: number): number[] => [value >> 8, value & 0xff];

export function segment(marker: number, ...parts: (number[] | Buffer | string)[]): Buffer {
  const body = Buffer.concat(parts.map((part) => Buffer.from(part as string)));
  return Buffer.concat([Buffer.of(0xff, marker, ...twoBytes(body.length + 2)), body]);
}

/** Little-endian, as most phones write it: a description, and then the orientation. */
export function cameraExif(orientation: number): Buffer {
  const description = [0x0e, 0x01, 2, 0, WHEREABOUTS.length, 0, 0, 0, 38, 0, 0, 0];
  const turned = [0x12, 0x01, 3, 0, 1, 0, 0, 0, orientation, 0, 0, 0];
  return Buffer.of(
    0x49,
    0x49,
    42,
    0,
    8,
    0,
    0,
    0,
    2,
    0,
    ...description,
    ...turned,
    0,
    0,
    0,
    0,
    ...Buffer.from(WHEREABOUTS),
  );
}

/** A plain grey JPEG: with these tables each block of pixels is two zero bits. `bytes` pads its scan. */
export function jpeg({ width = 16, height = 8, headers = [] as Buffer[], bytes = 1 } = {}): Buffer {
  const oneCode = [1, ...Array<number>(15).fill(0), 0];
  return Buffer.concat([
    Buffer.of(0xff, 0xd8),
    ...headers,
    segment(0xdb, [0], Buffer.alloc(64, 1)),
    segment(0xc0, [8, ...twoBytes(height), ...twoBytes(width), 1, 1, 0x11, 0]),
    segment(0xc4, [0x00], oneCode, [0x10], oneCode),
    segment(0xda, [1, 1, 0, 0, 63, 0]),
    Buffer.alloc(bytes),
    Buffer.of(0xff, 0xd9),
  ]);
}

/** A grey PNG of two pixels by one. */
export function png(...extras: { name: string; body: Buffer }[]): Buffer {
  const chunks = [
    { name: 'IHDR', body: Buffer.of(0, 0, 0, 2, 0, 0, 0, 1, 8, 0, 0, 0, 0) },
    ...extras,
    { name: 'IDAT', body: deflateSync(Buffer.of(0, 128, 128)) },
    { name: 'IEND', body: Buffer.of() },
  ];
  return Buffer.concat([Buffer.from('89504e470d0a1a0a', 'hex'), ...chunks.map(pngChunk)]);
}
