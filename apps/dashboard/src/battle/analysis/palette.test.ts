import { PALETTE } from '@sandtable/review';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';

test("the report's colours are the dashboard's light tokens", () => {
  const css = readFileSync(join(__dirname, '../../styles/tokens.css'), 'utf8');
  const light = Object.fromEntries(
    [...css.matchAll(/--([\w-]+): light-dark\((#\w+),/g)].map(([, name, colour]) => [name, colour]),
  );
  expect(light).toMatchObject(PALETTE);
});
