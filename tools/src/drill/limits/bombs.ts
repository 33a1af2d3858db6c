import { BATTLE_FORMAT } from '@sandtable/battle';
import { strToU8 } from 'fflate';
import { workbook } from '../../../../libs/domain/competition/src/testing/workbooks';
import { documentOf, graphql, overSocket, rest } from '../user/requests';
import { times, type User } from '../user/user';
import type { Request } from '../user/raw-client';
import { goodWorkbook } from './file-probes';
import { repeated } from './request-probes';
import { clubParts, padded, withHead, zipped, type Parts } from './samples';
import { withYaml } from './scenario-probes';
import { MB } from './stated';

type Bomb = (user: User) => Request | Promise<Request>;

const query =
  (text: string): Bomb =>
  ({ token }) =>
    graphql(token, { query: text });
const scenario =
  (text: () => string): Bomb =>
  ({ token }) =>
    rest(token, 'POST /scenario-checks', { text: text() });
const roster =
  (file: () => string | Uint8Array): Bomb =>
  async (user) =>
    rest(user.token, `POST /clubs/${await user.club()}/roster/imports`, file());
const clubFile =
  (change: (parts: Parts) => Parts): Bomb =>
  async (user) =>
    rest(user.token, 'POST /club-imports', zipped(change(await clubParts(user))));

const listOf = (item: string, bytes: number): string =>
  `[${`${item},`.repeat(bytes / (item.length + 1))}${item}]`;
const nested = (depth: number): string => '['.repeat(depth) + ']'.repeat(depth);

/** Each level holds the one before it ten times. */
function laughs(first: string, wrap: (aliases: string) => string): string {
  const levels = times(
    12,
    (n) => `level${n + 1}: &level${n + 1} ${wrap(times(10, () => `*level${n}`).join(', '))}`,
  );
  return ['ruleset: armour-battles', `level0: &level0 ${first}`, ...levels].join('\n');
}

const deepList = `{ club(id: ${nested(4900)}) { __typename } }`;
const deepVariables = `{"query":${JSON.stringify('query ($id: ID!) { club(id: $id) { __typename } }')},"variables":{"id":${nested(200_000)}}}`;

/** Inputs within the limits on size that cost far more to read than to write. Each must be refused. */
export const QUICK_BOMBS: Record<string, Bomb> = {
  'YAML aliases of aliases': scenario(() => laughs('[lol]', (aliases) => `[${aliases}]`)),
  'YAML aliases of an empty list': scenario(() => laughs('[]', (aliases) => `[${aliases}]`)),
  'YAML merges of merges': scenario(() => laughs('{}', (aliases) => `{ <<: [${aliases}] }`)),
  'YAML aliases of a long text': scenario(() =>
    withYaml(`[&long ${'x'.repeat(500_000)}${', *long'.repeat(99)}]`),
  ),
  'YAML lists nested on one line': scenario(() => `${'- '.repeat(50_000)}x`),
  'a GraphQL field asked for again and again': query(`{ me { ${'id '.repeat(9900)} } }`),
  'the schema asked for 300 times': query(
    `{ __schema { ${repeated(300, (n) => `a${n}: types { fields { name args { name } } }`)} } }`,
  ),
  'a thousand GraphQL fragments side by side': query(
    `{ me { ${repeated(1100, (n) => `...F${n}`)} } } ${repeated(1100, (n) => `fragment F${n} on Guest { id }`)}`,
  ),
  'a GraphQL list nested thousands deep': query(deepList),
  'the same list, on a WebSocket': ({ token }) => overSocket(token, { query: deepList }),
  'a GraphQL type nested thousands deep': query(
    `query ($id: ${'['.repeat(4900)}ID${']'.repeat(4900)}) { club(id: $id) { __typename } }`,
  ),
  'GraphQL variables nested without end': ({ token }) => ({
    ...graphql(token, { query: '' }),
    body: deepVariables,
  }),
  'the same variables, on a WebSocket': ({ token }) => ({
    ...overSocket(token, { query: '' }),
    body: `{"id":"@id","type":"subscribe","payload":${deepVariables}}`,
  }),
  'a request of 300,000 mistakes': ({ token }) =>
    rest(token, 'POST /battles', `{"options":${listOf('{}', 1_000_000)}}`),
  'GraphQL variables of 300,000 mistakes': ({ token }) =>
    graphql(token, {
      query: documentOf('createBattle'),
      variables: { input: { options: times(300_000, () => ({})) } },
    }),
};

export const LARGE_BOMBS: Record<string, Bomb> = {
  'a workbook that unpacks to 200 MB': roster(() =>
    zipped({ ...goodWorkbook(), 'xl/sharedStrings.xml': padded('<sst/>', 200 * MB) }),
  ),
  'a workbook of cells that name no place': roster(() =>
    workbook({ Sheet: `<row>${'<c><v>1</v></c>'.repeat(1_500_000)}</row>` }),
  ),
  'a workbook of millions of tags': roster(() =>
    zipped({
      ...goodWorkbook(),
      'xl/worksheets/sheet0.xml': strToU8(
        `<worksheet><sheetData>${'<a/>'.repeat(5_500_000)}</sheetData></worksheet>`,
      ),
    }),
  ),
  'a workbook of tags that never close': roster(() => workbook({ Sheet: '<a>'.repeat(7_000_000) })),
  'a sheet of four million cells in one row': roster(() => `name,club\n${','.repeat(4_000_000)}x`),
  'a sheet of quotation marks': roster(() => `name\n${'"'.repeat(4_000_001)}`),
  'a scenario of 100,000 mistakes': scenario(
    () => `{"ruleset":"phoenix-command","sides":{"blue":{"units":${listOf('{}', 290_000)}}}}`,
  ),
  'a battle file of ten million objects': ({ token }) =>
    rest(token, 'POST /imports', `{"format":"${BATTLE_FORMAT}","entries":${listOf('{}', 31 * MB)}}`),
  'a battle file nested millions deep': ({ token }) => rest(token, 'POST /imports', nested(15 * MB)),
  'a battle file of sixteen million numbers': ({ token }) =>
    rest(token, 'POST /imports', `{"format":"${BATTLE_FORMAT}","entries":[${listOf('0', 31 * MB)}]}`),
  'a GraphQL import of fifteen million objects': ({ token }) => ({
    method: 'POST',
    path: '/graphql?import',
    token,
    body: `{"query":"{ me { id } }","variables":{"file":${listOf('{}', 45 * MB)}}}`,
  }),
  'a club file that unpacks to 200 MB': clubFile((parts) => ({
    ...parts,
    'club.json': padded('{}', 200 * MB),
  })),
  'a club file of ten million objects': clubFile((parts) => ({
    ...parts,
    'club.json': strToU8(listOf('{}', 31 * MB)),
  })),
  'a club file of ten million mistakes': clubFile((parts) =>
    withHead(parts, { competitions: times(10_000_000, () => 0) }),
  ),
};
