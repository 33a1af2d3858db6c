import { exifWith, orientationIn, UPRIGHT, type Stripped } from './orientation';

const MARKER = {
  start: 0xd8,
  end: 0xd9,
  scan: 0xda,
  quantisation: 0xdb,
  jfif: 0xe0,
  exif: 0xe1,
  adobe: 0xee,
};
/** Baseline, extended and progressive: the kinds that browsers show. */
const FRAMES = [0xc0, 0xc1, 0xc2];
/** Huffman tables, quantisation tables and the restart interval. */
const TABLES = [0xc4, MARKER.quantisation, 0xdd];
const EXIF_NAME = Buffer.from('Exif\0\0', 'latin1');
const PLAIN_JFIF = Buffer.from('JFIF\0\x01\x01\0\0\x01\0\x01\0\0', 'latin1');
const PLAIN_ADOBE = Buffer.from('Adobe\0\x64\0\0\0\0', 'latin1');
/** Thousands of scans can keep a decoder busy for minutes; cameras write about ten segments. */
const MOST_SEGMENTS = 500;

interface Segment {
  marker: number;
  body: Buffer;
  /** The coded pixels that follow the header of a scan. */
  coded?: Buffer;
}

function endOfScan(file: Buffer, from: number): number {
  for (let at = file.indexOf(0xff, from); at >= 0; at = file.indexOf(0xff, at + 1)) {
    const next = file[at + 1] ?? 0;
    const isRestart = next >= 0xd0 && next <= 0xd7;
    if (next !== 0 && next !== 0xff && !isRestart) return at;
  }
  return file.length;
}

/** Up to the end marker. Phones put further images and videos after it. */
function segmentsOf(file: Buffer): Segment[] | undefined {
  const segments: Segment[] = [];
  for (let at = 2; file[at] === 0xff && segments.length < MOST_SEGMENTS;) {
    while (file[at] === 0xff) at++;
    const marker = file[at++] ?? 0;
    if (marker === MARKER.end) return segments;
    const end = at + (at + 2 <= file.length ? file.readUInt16BE(at) : 0);
    if (end < at + 2) return undefined;
    const body = file.subarray(at + 2, end);
    at = marker === MARKER.scan ? endOfScan(file, end) : end;
    segments.push({ marker, body, coded: file.subarray(end, at) });
  }
  return undefined;
}

function written({ marker, body, coded }: Segment): Buffer {
  const length = body.length + 2;
  return Buffer.concat([Buffer.from([0xff, marker, length >> 8, length & 0xff]), body, coded ?? Buffer.of()]);
}

/** Keeps the segments that a decoder needs, and writes afresh the few headers that affect how it looks. */
export function strippedJpeg(file: Buffer): Stripped | undefined {
  const segments = segmentsOf(file) ?? [];
  const named = (marker: number, name: string): Buffer | undefined =>
    segments.find((each) => each.marker === marker && each.body.toString('latin1', 0, name.length) === name)
      ?.body;
  const [frame, another] = segments.filter(({ marker }) => FRAMES.includes(marker));
  const isWhole = named(MARKER.quantisation, '') && named(MARKER.scan, '');
  if (!frame || another || frame.body.length < 9 || !isWhole) return undefined;

  const exif = named(MARKER.exif, 'Exif');
  const orientation = exif ? orientationIn(exif.subarray(EXIF_NAME.length)) : UPRIGHT;
  const colourTransform = named(MARKER.adobe, 'Adobe')?.[PLAIN_ADOBE.length];
  const kept: Segment[] = [
    ...(named(MARKER.jfif, 'JFIF') ? [{ marker: MARKER.jfif, body: PLAIN_JFIF }] : []),
    ...(orientation === UPRIGHT
      ? []
      : [{ marker: MARKER.exif, body: Buffer.concat([EXIF_NAME, exifWith(orientation)]) }]),
    ...(colourTransform === undefined
      ? []
      : [{ marker: MARKER.adobe, body: Buffer.of(...PLAIN_ADOBE, colourTransform) }]),
    ...segments.filter(({ marker }) => [...FRAMES, ...TABLES, MARKER.scan].includes(marker)),
  ];
  const bytes = Buffer.concat([
    Buffer.of(0xff, MARKER.start),
    ...kept.map(written),
    Buffer.of(0xff, MARKER.end),
  ]);
  return { bytes, orientation, height: frame.body.readUInt16BE(1), width: frame.body.readUInt16BE(3) };
}
