import type { Random } from '@sandtable/battle';
import { documentOf, graphql, overSocket, rest, type Fields, type Payload } from '../../user/requests';
import type { User } from '../../user/user';
import { MAY_BE_SILENT, type Request } from '../../user/raw-client';
import { chance, corrupted, garbled, mutated, TEXTS, wordsIn } from '../mutate';
import { changes, KNOWN_WORDS, readings, subscriptions, type Example } from '../operations';
import { deleteClub, readBattleBack, readClubBack } from '../reading-back';
import type { Family } from '../round';
import { newWorld, type World } from '../world';

interface RequestContext {
  random: Random;
  token: string | undefined;
  reads: Example[];
  writes: Example[];
  follows: Example[];
  words: string[];
}

const MEDIA_TYPES = [
  'text/plain',
  'application/json; charset=utf-16',
  'multipart/form-data',
  'application/graphql',
  ';',
  '',
];

function inUrl(value: unknown): string {
  const text = typeof value === 'string' ? value : (JSON.stringify(value) ?? '');
  // Bytes that are not UTF-8 go as they are.
  return text === '%ff' ? text : encodeURIComponent(Buffer.from(text).toString());
}

function restRequest({ random, token, reads, writes, words }: RequestContext): Request {
  const [, good, route = ''] = random.pick(
    (chance(random, 50) ? reads : writes).filter((example) => example[2]),
  );
  const { input, ...args } = mutated(random, good, words);
  const path = route.replace(/:(\w+)/g, (_whole, name: string) => inUrl(args[name]));
  const query = Object.entries(args)
    .filter(([name, value]) => value !== undefined && !route.includes(`:${name}`))
    .flatMap(([name, value]) => [value].flat().map((item) => `${inUrl(name)}=${inUrl(item)}`));
  const body = route.startsWith('GET') ? '' : (JSON.stringify(input) ?? '');
  const request = rest(token, `${path}?${query.join('&')}`, body);
  if (!body || chance(random, 88)) return request;
  return random.pick<Request>([
    { ...request, body: garbled(random, body) },
    { ...request, body: corrupted(random, Buffer.from(body)) },
    { ...request, headers: { 'content-type': random.pick(MEDIA_TYPES) } },
  ]);
}

function withBadVariables({ random, words }: RequestContext, examples: Example[]): Payload {
  const [name = '', good] = random.pick(examples.filter((example) => example[0]));
  return { query: documentOf(name, 1), variables: mutated(random, good, words) };
}

const TOKEN = /"[^"]*"|\.\.\.|[$@]?\w+|\S/g;
const SPLINTERS = [
  '{',
  '}',
  '(',
  ')',
  '[',
  '!',
  ':',
  '...',
  '@skip',
  '$x',
  'null',
  '1e999',
  '""""',
  'query',
  'fragment',
  '#',
];
const EXTRAS = [
  '__typename',
  'same: __typename',
  '... { __typename }',
  '... @include(if: false) { __typename }',
  '__typename @skip(if: true)',
  '__proto__: __typename',
  'constructor: __typename',
  'toString: __typename',
  '...Loop',
  '... on Query { __typename }',
  '__typename @skip(if: $first)',
  '... @defer { __typename }',
];
const BATTLE_PARTS = [
  'state(at: #) { seq }',
  'timeline(first: #, after: "#", last: #) { edges { node { seq } } }',
  'chat(last: #, before: "#") { edges { cursor } }',
  'notes(first: #) { edges { cursor } }',
  'story(first: #, unit: "#") { __typename }',
  'hindsight(at: #, eyes: red) { __typename }',
  'odds(order: { takeBack: { toSeq: # } }) { __typename }',
];

/** Only reading ones: of two mutations in one document, one may be stored and the other refused. */
function badDocument({ random, reads, words }: RequestContext, { battle, closedBattle }: World): Payload {
  const [name = '', variables] = random.pick(reads.filter((example) => example[0]));
  const good = documentOf(name);
  const tokens = good.match(TOKEN) as string[];
  const at = random.below(tokens.length);
  const number = (): string =>
    String(random.pick([0, -1, 1, 2, 3, 3, 500, 501, 999_999_999, 2 ** 31 - 1, 2 ** 31]));
  const literal = (): string =>
    random.pick([number(), 'null', '[]', '{}', 'blue', JSON.stringify(random.pick([...TEXTS, ...words]))]);
  const extra = (): string => {
    const brace = random.pick([...tokens.keys()].filter((index) => tokens[index] === '{'));
    const query = tokens.toSpliced(brace + 1, 0, random.pick(EXTRAS)).join(' ');
    return query.includes('...Loop') ? `${query} fragment Loop on Query { ...Loop }` : query;
  };
  const inBattle = (): string =>
    `{ battle(id: "${random.pick([battle, closedBattle])}") { ... on Battle { ${random.pick(BATTLE_PARTS).replaceAll('#', number)} } } }`;
  const inline = (): string =>
    good
      .replace(/\(\$[^)]*\)/, '')
      .replace(/\$(\w+)/g, (_whole, key: string) =>
        chance(random, 30) ? literal() : (JSON.stringify(variables[key]) ?? 'null'),
      );
  const query = random.pick([
    extra,
    extra,
    inBattle,
    inBattle,
    inline,
    inline,
    () => garbled(random, good),
    () => tokens.toSpliced(at, 1).join(' '),
    () => tokens.toSpliced(at, random.below(2), random.pick([...SPLINTERS, ...tokens])).join(' '),
  ])();
  return { query, variables };
}

function badEnvelope({ random }: RequestContext, payload: Payload): Fields {
  return mutated(random, { ...payload, operationName: null, extensions: { sample: 1 } });
}

function badSocketMessage(context: RequestContext, world: World): Request {
  const { random, token, reads, writes, follows } = context;
  if (chance(random, 25)) return overSocket(token, badDocument(context, world));
  if (chance(random, 85))
    return overSocket(token, withBadVariables(context, random.pick([reads, writes, follows])));
  const request = overSocket(token, withBadVariables(context, random.pick([reads, follows])));
  const message = JSON.parse(String(request.body)) as { payload: Payload };
  const body = random.pick([
    garbled(random, String(request.body)),
    JSON.stringify(
      mutated(random, message, ['ping', 'pong', 'next', 'error', 'complete', 'connection_init']),
    ),
    JSON.stringify({ ...message, payload: badEnvelope(context, message.payload) }),
  ]);
  return { ...request, path: MAY_BE_SILENT, body };
}

async function readWorldBack(
  owner: User,
  { club, battle, closedBattle, savedScenario }: World,
): Promise<void> {
  for (const path of [
    '/me/data',
    '/battles',
    `/battles/${battle}/chat`,
    `/battles/${battle}/notes`,
    `/saved-scenarios/${savedScenario}`,
  ])
    await owner.download(path);
  await readBattleBack(owner, closedBattle);
  await readClubBack(owner, club);
}

function inWorld(
  name: string,
  inputs: number,
  leastDeep: number,
  next: (context: RequestContext, world: World) => Request,
): Family {
  return {
    name,
    inputs,
    leastDeep,
    inputsPerRound: 1000,
    async play(round) {
      const { random } = round;
      const { owner, world } = await newWorld(round.rawClient, round.number);
      const examples = { reads: readings(world), writes: changes(world), follows: subscriptions(world) };
      const words = [...KNOWN_WORDS, ...wordsIn(world)];
      try {
        while (!round.isOver) {
          const token = chance(random, 97) ? owner.token : undefined;
          await round.attempt(next({ random, token, words, ...examples }, world));
        }
        await readWorldBack(owner, world);
      } finally {
        await deleteClub(owner, world.club);
      }
    },
  };
}

export const restRequests = inWorld('REST requests', 15_000, 0.3, restRequest);

export const graphqlVariables = inWorld('GraphQL variables', 14_000, 0.3, (context) =>
  graphql(
    context.token,
    withBadVariables(context, chance(context.random, 40) ? context.reads : context.writes),
  ),
);

export const graphqlDocuments = inWorld('GraphQL documents', 14_000, 0.2, (context, world) => {
  const payload = badDocument(context, world);
  const request = graphql(context.token, payload);
  return chance(context.random, 90)
    ? request
    : { ...request, body: JSON.stringify(badEnvelope(context, payload)) };
});

export const socketMessages = inWorld('WebSocket messages', 7000, 0.3, badSocketMessage);
