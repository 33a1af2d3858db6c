// An entry point of its own, `@sandtable/battle/decode-text`: the detector is too large for a page's first download.
import iconv from 'iconv-lite';
import { chardet } from 'jschardet';

/** Given a free choice, the detector takes a short Western list for Greek or Arabic. */
const ENCODINGS = ['utf-8', 'utf-16', 'utf-16-le', 'utf-16-be', 'windows-1252'];

/** The one place where a user's file becomes text. */
export function decodeText(bytes: Uint8Array): string {
  const { encoding } = chardet.detect(bytes, {
    includeEncodings: ENCODINGS,
    maxBytes: Number.MAX_SAFE_INTEGER,
  });
  // It names none for what it takes to be binary, such as a list that begins "BMW", as a bitmap does.
  return iconv.decode(bytes, encoding ?? 'utf-8');
}
