import fc from 'fast-check';
import { cleanImage, type CleanImage } from './clean-image';
import { exifWith, orientationIn } from './orientation';
import { cameraExif, jpeg, png, segment, WHEREABOUTS } from './testing/images';

const clean = (file: Buffer) => cleanImage(file.toString('base64'));
const cleaned = (file: Buffer): CleanImage => (clean(file) as { value: CleanImage }).value;

function fromCamera(orientation: number): Buffer {
  const headers = [
    segment(0xe1, 'Exif\0\0', cameraExif(orientation)),
    segment(0xe1, 'http://ns.adobe.com/xap/1.0/\0', WHEREABOUTS),
    segment(0xe2, 'MPF\0', jpeg()),
    segment(0xed, 'Photoshop 3.0\0', WHEREABOUTS),
    segment(0xfe, WHEREABOUTS),
  ];
  const afterScan = [segment(0xfe, WHEREABOUTS), Buffer.of(0xff, 0xd9), Buffer.from(WHEREABOUTS)];
  return Buffer.concat([jpeg({ headers }).subarray(0, -2), ...afterScan]);
}

test('nothing is left of a JPEG but its pixels', () => {
  expect(cleaned(fromCamera(1))).toEqual({ type: 'image/jpeg', width: 16, height: 8, bytes: jpeg() });
});

test.each([2, 3, 4, 5, 6, 7, 8])(
  'orientation %d is kept, and the size is given the right way up',
  (orientation) => {
    expect(orientationIn(exifWith(orientation))).toBe(orientation);
    expect(cleaned(fromCamera(orientation))).toMatchObject({
      width: orientation < 5 ? 16 : 8,
      bytes: jpeg({ headers: [segment(0xe1, 'Exif\0\0', exifWith(orientation))] }),
    });
  },
);

test("a JFIF header's thumbnail goes, and Adobe's colour transform stays", () => {
  const headers = [
    segment(0xe0, 'JFIF\0', Buffer.alloc(9), WHEREABOUTS),
    segment(0xee, 'Adobe', [0, 100, 0, 0, 0, 0, 2], WHEREABOUTS),
  ];
  const { bytes } = cleaned(jpeg({ headers }));
  expect([
    bytes.includes(WHEREABOUTS),
    bytes.includes('JFIF'),
    bytes.includes('Adobe\0\x64\0\0\0\0\x02'),
  ]).toEqual([false, true, true]);
});

test('a PNG is stripped likewise', () => {
  const file = png({ name: 'tEXt', body: Buffer.from(WHEREABOUTS) }, { name: 'eXIf', body: cameraExif(6) });
  expect(cleaned(Buffer.concat([file, Buffer.from(WHEREABOUTS)]))).toEqual({
    ...{ type: 'image/png', width: 1, height: 2 },
    bytes: png({ name: 'eXIf', body: exifWith(6) }),
  });
});

test.each([
  ['not a JPEG or a PNG', Buffer.from('<svg xmlns="http://www.w3.org/2000/svg"/>')],
  ['not a JPEG or a PNG', Buffer.of()],
  ['JPEG image is damaged', Buffer.concat([jpeg().subarray(0, 3), Buffer.from('<html>')])],
  ['JPEG image is damaged', jpeg().subarray(0, -2)],
  ['JPEG image is damaged', jpeg({ height: 0 })],
  ['PNG image is damaged', png().fill(9, 20, 21)],
  ['60000 by 8 pixels; the limit is 4096', jpeg({ width: 60_000 })],
  ['limit of 700 KB', jpeg({ bytes: 700 * 1024 })],
])('it is refused: %s', (cause, file) => {
  expect(clean(file)).toEqual({
    ok: false,
    problems: [{ path: ['data'], message: expect.stringContaining(cause) }],
  });
});

test('damage never throws, and what is accepted is already as clean as it gets', () => {
  const files = fc.constantFrom(fromCamera(6), png({ name: 'eXIf', body: cameraExif(6) }));
  const damage = fc.array(fc.tuple(fc.nat(), fc.constantFrom(0, 1, 0x7f, 0xd9, 0xff)), { maxLength: 4 });
  fc.assert(
    fc.property(files, damage, fc.option(fc.nat(600)), (whole, changes, length) => {
      const file = Buffer.from(whole.subarray(0, length ?? undefined));
      for (const [place, byte] of changes) file[place % file.length] = byte;
      const first = clean(file);
      if (first.ok) expect(clean(first.value.bytes)).toEqual(first);
    }),
    { seed: 1, numRuns: 1000 },
  );
});
