import { ANNEX_LIMITS, type Checked, type FiledPhoto } from '@sandtable/battle';
import { strippedJpeg } from './jpeg';
import type { PhotoRow } from './photos.entities';
import { strippedPng } from './png';

export type CleanImage = Pick<PhotoRow, 'type' | 'width' | 'height' | 'bytes'>;

const FORMATS = [
  { type: 'image/jpeg', name: 'JPEG', signature: 'ffd8ff', strip: strippedJpeg },
  { type: 'image/png', name: 'PNG', signature: '89504e470d0a1a0a', strip: strippedPng },
] as const;

/** From here on, an orientation turns the picture on its side. */
const FIRST_SIDEWAYS = 5;

function refusal(message: string): Checked<never> {
  return { ok: false, problems: [{ path: ['data'], message }] };
}

/** Tells an image's type from its bytes, and leaves only its pixels and its orientation. It decodes no pixel. */
export function cleanImage(base64: string): Checked<CleanImage> {
  const { photoBytes, photoEdge } = ANNEX_LIMITS;
  const file = Buffer.from(base64, 'base64');
  if (file.length > photoBytes)
    return refusal(`The photo is larger than the limit of ${photoBytes / 1024} KB`);
  const format = FORMATS.find(({ signature }) => file.toString('hex', 0, 8).startsWith(signature));
  if (!format) return refusal('This is not a JPEG or a PNG image');
  const stripped = format.strip(file);
  if (!stripped?.width || !stripped.height)
    return refusal(`This ${format.name} image is damaged or cut short`);

  const { bytes, orientation } = stripped;
  const [width, height] =
    orientation >= FIRST_SIDEWAYS ? [stripped.height, stripped.width] : [stripped.width, stripped.height];
  if (Math.max(width, height) > photoEdge) {
    return refusal(`The photo is ${width} by ${height} pixels; the limit is ${photoEdge} on either edge`);
  }
  return { ok: true, value: { type: format.type, width, height, bytes } };
}

/** A photo from a battle file, checked and stripped like an upload. */
export type CleanPhoto = Omit<FiledPhoto, 'id' | 'data'> & Omit<CleanImage, 'bytes'> & { bytes: Uint8Array };
