import fc from 'fast-check';
import { decodeText } from './decode-text';

const windows1252 = (text: string) => Buffer.from(text.replace('’', '\x92'), 'latin1');
const ENCODINGS: [string, (text: string) => Buffer][] = [
  ['UTF-8', (text) => Buffer.from(text)],
  ['UTF-8 with a mark', (text) => Buffer.from(`\uFEFF${text}`)],
  ['UTF-16LE', (text) => Buffer.from(text, 'utf16le')],
  ['UTF-16LE with a mark', (text) => Buffer.from(`\uFEFF${text}`, 'utf16le')],
  ['UTF-16BE', (text) => Buffer.from(text, 'utf16le').swap16()],
  ['UTF-16BE with a mark', (text) => Buffer.from(`\uFEFF${text}`, 'utf16le').swap16()],
  ['Windows-1252', windows1252],
];

test.each(ENCODINGS)('short lists are read in %s', (_, encode) => {
  for (const name of ['Zoë Müller', 'José Núñez', 'Renée', 'Björn', 'Niccolò', 'O’Neil', 'Þórður'])
    for (const text of [`name\n${name}`, `${name}\nAnn Alder\nBen Birch`, `Name;Verein\r\n${name};Nord\r\n`])
      expect(decodeText(encode(text))).toBe(text);
});

test('an accent far down a long file decides its encoding', () => {
  const text = `${'Ann Alder\n'.repeat(40_000)}Zoë Müller`;
  for (const bytes of [Buffer.from(text), windows1252(text)])
    expect(decodeText(bytes).slice(-10)).toBe('Zoë Müller');
});

test('valid UTF-8 is never misread', () => {
  const start = fc.constantFrom(
    '',
    'BMW ',
    'ID3,',
    '<meta charset="windows-1252">',
    'the battle of the bridge ',
  );
  const property = fc.property(start, fc.string({ unit: 'grapheme', maxLength: 8 }), (head, tail) => {
    expect(decodeText(Buffer.from(head + tail))).toBe(head + tail);
  });
  fc.assert(property, { seed: 13, numRuns: 200 });
});
