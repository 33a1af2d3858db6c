import { armourBattles } from '@sandtable/armour-battles';
import { getIntrospectionQuery } from 'graphql';
import { once } from 'node:events';
import { connect } from 'node:net';
import { setTimeout as sleep } from 'node:timers/promises';
import { gameDocuments } from '../../../../apps/dashboard/src/api/game-documents';
import { repeated } from '../limits/request-probes';
import { padded, shortBattleFile } from '../limits/samples';
import { documentOf, graphql, operation, rest } from '../user/requests';
import { times, User } from '../user/user';
import type { Reply, Request, RawClient } from '../user/raw-client';
import type { Case, Cases } from './case';
import { aliased, guests, largeTexts, longBattle } from './samples';

const MB = 1024 * 1024;

const atOnce = (rawClient: RawClient, requests: Request[]): Promise<Reply[]> =>
  Promise.all(requests.map((request) => rawClient.send(request)));

/** Each copy differs, so that no cache has seen it. */
function documents(count: number, query: string, expected?: Case['expected']): Case {
  return {
    expected,
    run: ({ guest, rawClient, short }) =>
      atOnce(
        rawClient,
        times(short ? 2 : count, (n) => graphql(guest.token, { query: `${query} # ${n}` })),
      ),
  };
}

/** Sends the start of a request, or all of it, and then neither sends nor reads. */
async function stall(
  url: string,
  { method, path, token, body = '' }: Request,
  length = body.length,
): Promise<() => void> {
  const socket = connect(Number(new URL(url).port), '127.0.0.1').on('error', () => undefined);
  await once(socket, 'connect');
  socket.write(`${method} ${path} HTTP/1.1\r\nHost: localhost\r\nAuthorization: Bearer ${token}\r\n`);
  socket.write(`Content-Type: application/json\r\nContent-Length: ${length}\r\n\r\n`);
  await new Promise((resolve) => socket.write(body, resolve));
  return () => void socket.destroy();
}

/** Somebody else must still get a large answer. */
async function despite(rawClient: RawClient, stalled: Promise<() => void>[]): Promise<Reply[]> {
  const hangUps = await Promise.all(stalled);
  await sleep(5000);
  const reply = await rawClient.send(graphql(undefined, { query: getIntrospectionQuery() }));
  for (const hangUp of hangUps) hangUp();
  return [reply];
}

type League = { owner: User; id: string };

/** An open league of the most entrants, in divisions of the most players. */
async function largestLeague(rawClient: RawClient): Promise<League> {
  const owner = await User.account(rawClient);
  const id = await owner.competition(await owner.club(), 4096, { settings: { format: 'league' } });
  await owner.ask('splitIntoDivisions', { competition: id, count: 32 });
  return { owner, id };
}

function readingLargestLeague(expected: Case['expected'], requests: (league: League) => Request[]): Case {
  let league: League;
  return {
    expected,
    prepare: async ({ rawClient }) => void (league = await largestLeague(rawClient)),
    run: ({ rawClient }) => atOnce(rawClient, requests(league)),
  };
}

const ofCompetition = (id: string, fields: string): string =>
  `{ competition(id: "${id}") { ... on Competition { ${fields} } } }`;

const SCHEMA_SQUARED = `{ __schema { types { ${aliased(149, 'fields { ...F }')} } } }
  fragment F on __Field { name type { fields { name type { name ofType { name ofType { name } } } } } }`;

export const REQUEST_CASES: Cases = {
  'a 1 MB text under 299 aliases': {
    isShort: true,
    expected: 'refused',
    async run({ guest, rawClient }) {
      const query = (await largeTexts(guest))(299);
      return atOnce(
        rawClient,
        times(20, () => graphql(guest.token, { query })),
      );
    },
  },
  'answers of 60 MB, for 12 guests at once': {
    async run({ rawClient }) {
      const requests: Request[] = [];
      for (const guest of await guests(rawClient, 12))
        requests.push(graphql(guest.token, { query: (await largeTexts(guest))(63) }));
      // An answer that is dropped while it is being sent can only be cut off.
      const replies = await atOnce(rawClient, requests);
      return replies.map((reply) =>
        /^aborted|ECONNRESET/.test(reply.text) ? { ...reply, status: 429 } : reply,
      );
    },
  },
  'entering 4,096 players at once, and dividing them': {
    expected: 'served',
    slowestMs: 1000,
    async run({ rawClient }) {
      const { owner, id } = await largestLeague(rawClient);
      return [await rawClient.send(graphql(owner.token, { query: ofCompetition(id, 'id') }))];
    },
  },
  'fixtures and entrants of 4,096 under 299 aliases': readingLargestLeague('refused', ({ owner, id }) =>
    [
      aliased(299, 'fixtures { games { first second } }'),
      `fixtures { ${aliased(299, 'games { first second }')} }`,
      aliased(299, 'entrants { id name }'),
      `entrants { ${aliased(2000, '__typename')} }`,
    ].map((each) => graphql(owner.token, { query: ofCompetition(id, each) })),
  ),
  'a league of 4,096, read whole 30 times at once': readingLargestLeague('served', ({ owner, id }) => [
    ...times(10, () => graphql(owner.token, { query: documentOf('competition', 3), variables: { id } })),
    ...times(10, () => rest(owner.token, `GET /competitions/${id}`)),
    ...times(10, () =>
      graphql(owner.token, { query: `{ ${aliased(5, `competition(id: "${id}") { __typename }`)} }` }),
    ),
  ]),
  'pages of 500 entries, plain and under aliases': {
    async run({ guest, rawClient }) {
      const id = await longBattle(guest);
      const edges = 'edges { node { hash events { sentence units rolls { faces } } } }';
      const ofBattle = (fields: string): Request =>
        graphql(guest.token, { query: `{ battle(id: "${id}") { ... on Battle { ${fields} } } }` });
      const page = { query: gameDocuments(armourBattles).timeline, variables: { id, first: 500 } };
      await guest.must(graphql(guest.token, page));
      return atOnce(rawClient, [
        ofBattle(`timeline(first: 500) { ${aliased(299, edges)} }`),
        ofBattle(repeated(49, (n) => `a${n}: timeline(first: 500, after: "${n * 20}") { ${edges} }`)),
        ofBattle(repeated(49, (n) => `a${n}: state(at: ${n * 30 + 29}) { prompts { text } }`)),
        ...times(20, (n) => rest(guest.token, `GET /battles/${id}/timeline?first=500&after=${n * 50}`)),
        ...times(10, () => rest(guest.token, `GET /battles/${id}/file`)),
      ]);
    },
  },
  'the schema multiplied by aliases and fragments': documents(6, SCHEMA_SQUARED),
  'the standard introspection query, for 100 guests at once': {
    expected: 'served',
    async run({ rawClient }) {
      const query = getIntrospectionQuery();
      return atOnce(
        rawClient,
        (await guests(rawClient, 100)).map(({ token }) => graphql(token, { query })),
      );
    },
  },
  'an alias of a million letters in a list': {
    isShort: true,
    ...documents(20, `{ __schema { types { ${'a'.repeat(1_000_000)}: name } } }`, 'refused'),
  },
  'documents with 2,400 fields of one name': {
    isShort: true,
    ...documents(50, `{ ${repeated(2400, () => 'me { id }')} }`, 'refused'),
  },
  'documents with as many conflicts as are allowed': documents(
    50,
    `{ ${repeated(140, (n) => `me { a: ${n % 2 ? 'id' : 'name'} }`)} }`,
    'refused',
  ),
  'documents with long arguments to compare': documents(
    50,
    `{ ${repeated(25, () => `club(id: "${'\\t'.repeat(1500)}") { __typename }`)} }`,
  ),
  'documents with errors after 400,000 lines': documents(
    50,
    `${'\n'.repeat(400_000)}{ me(${repeated(3000, () => 'a: 1')}) { id } }`,
    'refused',
  ),
  'documents of 330,000 comments': documents(100, `${'#\n'.repeat(330_000)}{ me { id } }`, 'refused'),
  'variables of 300,000 values under 50 aliases': {
    async run({ guest, rawClient }) {
      const call = `giveOrder(battle: "${await guest.battle()}", input: $input) { __typename }`;
      const query = `mutation ($input: GiveOrderInput!) { ${aliased(50, call)} }`;
      const answers = [{ replies: [{ field: 'dice', faces: times(300_000, () => 1) }] }];
      const input = { order: { takeBack: {} }, idempotencyKey: 'sample', answers };
      return atOnce(
        rawClient,
        times(20, () => graphql(guest.token, { query, variables: { input } })),
      );
    },
  },
  'mutations under 50 aliases, for 20 guests at once': {
    async run({ rawClient }) {
      const query = `mutation { ${aliased(50, 'renameGuest(name: "Sample") { __typename }')} }`;
      return atOnce(
        rawClient,
        (await guests(rawClient, 20)).map(({ token }) => graphql(token, { query })),
      );
    },
  },
  '1,900 small requests at once': {
    expected: 'served',
    run: ({ guest, rawClient }) =>
      atOnce(
        rawClient,
        times(1900, () => operation(guest.token, 'myBattles')),
      ),
  },
  'readers who take none of 60 answers of 30 MB': {
    expected: 'served',
    async run({ guest, rawClient }) {
      const request = graphql(guest.token, { query: (await largeTexts(guest))(30) });
      return despite(
        rawClient,
        times(60, () => stall(rawClient.url, request)),
      );
    },
  },
  '20 club files of 128 MB that stop short of their end': {
    expected: 'served',
    async run({ rawClient }) {
      const request = rest(
        (await User.account(rawClient)).token,
        'POST /club-imports',
        Buffer.alloc(127 * MB),
      );
      return despite(
        rawClient,
        times(20, () => stall(rawClient.url, request, 128 * MB)),
      );
    },
  },
  'battle files of 32 MB, by REST and GraphQL at once': {
    run({ guest, rawClient }) {
      const file = Buffer.from(padded(shortBattleFile(), 32 * MB));
      const quoted = operation(guest.token, 'importBattle', { file: file.toString() });
      const body = Buffer.from(String(quoted.body));
      return atOnce(rawClient, [
        ...times(2, () => ({ ...quoted, path: '/graphql?import', body })),
        rest(guest.token, 'POST /imports', file),
      ]);
    },
  },
};
