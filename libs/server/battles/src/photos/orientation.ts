const ORIENTATION_TAG = 0x0112;
const TAG_BYTES = 12;

export const UPRIGHT = 1;

/** The orientation in a block of Exif data, from 1 to 8. A damaged block counts as upright. */
export function orientationIn(exif: Buffer): number {
  const view = new DataView(exif.buffer, exif.byteOffset, exif.length);
  const isLittleEndian = exif.toString('latin1', 0, 2) === 'II';
  const shortAt = (at: number): number => (at + 2 <= exif.length ? view.getUint16(at, isLittleEndian) : 0);
  if (exif.length < 8) return UPRIGHT;
  const directory = view.getUint32(4, isLittleEndian);
  const tags = Array.from({ length: shortAt(directory) }, (_, index) => directory + 2 + index * TAG_BYTES);
  const tag = tags.find((at) => shortAt(at) === ORIENTATION_TAG);
  const orientation = tag === undefined ? UPRIGHT : shortAt(tag + 8);
  return orientation >= 1 && orientation <= 8 ? orientation : UPRIGHT;
}

/** A block of Exif data that holds an orientation and nothing else. */
export function exifWith(orientation: number): Buffer {
  const header = [0x4d, 0x4d, 0, 42, 0, 0, 0, 8];
  const oneShort = [0x01, 0x12, 0, 3, 0, 0, 0, 1, 0, orientation, 0, 0];
  return Buffer.from([...header, 0, 1, ...oneShort, 0, 0, 0, 0]);
}

/** An image with nothing but its pixels and its orientation. The size is as stored, before it is turned. */
export interface Stripped {
  bytes: Buffer;
  width: number;
  height: number;
  orientation: number;
}
