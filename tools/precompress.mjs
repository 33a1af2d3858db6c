// `node tools/precompress.mjs DIR` puts a .br and a .gz beside each script and style sheet, for the server to send.
// Browsers ask for Brotli only over https, so a club's own network needs gzip.
import { readdir, readFile, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { brotliCompress, constants, gzip } from 'node:zlib';

const folder = process.argv[2];
// Quality 11 takes twice as long, and saves a fiftieth.
const brotli = { params: { [constants.BROTLI_PARAM_QUALITY]: 10 } };

const files = (await readdir(folder, { recursive: true })).filter((name) => /\.(js|css)$/.test(name));
await Promise.all(
  files.map(async (name) => {
    const path = join(folder, name);
    const plain = await readFile(path);
    await writeFile(`${path}.br`, await promisify(brotliCompress)(plain, brotli));
    await writeFile(`${path}.gz`, await promisify(gzip)(plain, { level: 9 }));
  }),
);
