import { existsSync } from 'node:fs';
import { dirname, join } from 'node:path';

const rootAbove = (folder: string): string =>
  existsSync(join(folder, 'nx.json')) || dirname(folder) === folder ? folder : rootAbove(dirname(folder));

/** Found from the working folder, since a bundle does not know where its source was. */
export const WORKSPACE = rootAbove(process.cwd());
