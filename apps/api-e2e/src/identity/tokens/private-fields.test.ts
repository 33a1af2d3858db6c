import { apiTypesOf } from '@sandtable/api/testing';
import { INVITED, ME, until, type Client } from '@sandtable/test-kit';
import { serverForSuite } from '@sandtable/test-kit/jest';
import { DUEL, newClub } from '@sandtable/test-kit/server';
import { buildSchema, getNamedType, isRequiredArgument, type GraphQLObjectType } from 'graphql';
import { keyIn, TestEvent } from '../../competitions/testing/event';
import { newProgram } from './testing/tokens';
import { wholeSelection } from './testing/whole-selection';

const server = serverForSuite();
const schema = buildSchema(apiTypesOf([DUEL]).sdl);

let owner: Client;
let ids: { battle: string; fork: string; competition: string; club: string };
/** What would betray each private thing, if it came up in an answer. */
let secrets: Record<string, RegExp>;

beforeAll(async () => {
  const club = await newClub(server);
  owner = club.owner;
  const { battle, invitations } = await owner.create({ blue: ME, red: INVITED });
  await club.member.post(`/invitations/${invitations[0].token}/claim`);
  await owner.order(battle.id, 'Aim');
  await owner.post(`/battles/${battle.id}/chat`, { text: 'Sample whisper' });
  await owner.post(`/battles/${battle.id}/notes`, { seq: 1, text: 'Sample plan' });

  const played = await server.battle();
  await played.blue.order(played.id, 'Concede');
  const fork = await owner.post(`/battles/${played.id}/forks?key=${played.key}`, {
    seq: 3,
    blue: ME,
    red: ME,
  });

  const event = await TestEvent.open(server, club, 'A', { visibility: 'club' });
  await event.do('enterPlayers', { input: { entrants: [{ player: club.owner.playerId }] } });
  await event.do('pairRound', { round: 1 });
  const { hallLink, calendarLink, entrants } = await event.read(owner);
  const links = [battle.spectatorLink, hallLink, calendarLink, ...entrants.map(({ link }) => link)];
  const lasting = [played.key, ...links.map(keyIn)];
  ids = { battle: battle.id, fork: fork.body.battle.id, competition: event.id, club: club.id };
  secrets = {
    'a secret order': /Aimed/,
    'a hidden fact': /aim":1/,
    chat: /Sample whisper/,
    'a private note': /Sample plan/,
    'a spectator key': new RegExp(`${battle.id}\\?key=`),
    'a link to the hall or to an entrant': /me\?key=/,
    "a widget's key": /widgetKey":"/,
    'a key that would outlast the token': new RegExp(lasting.join('|')),
    'an unpublished round': /status":"draft"/,
  };
});

/** One document for each field, since all of them at once would pass the limits on a document. */
function documentsFor(root: string, typeName: string): string[] {
  return Object.values((schema.getType(typeName) as GraphQLObjectType).getFields())
    .filter(({ args }) => !args.some(isRequiredArgument))
    .map(({ name, type }) => {
      const selection = wholeSelection(schema, getNamedType(type), [typeName]);
      return `{ ${root} { ... on ${typeName} { ${name} ${selection} } } }`;
    });
}

async function inGraphql(client: Client): Promise<string> {
  const documents = [
    ...documentsFor(`battle(id: "${ids.battle}")`, 'Battle'),
    ...documentsFor(`competition(id: "${ids.competition}")`, 'Competition'),
    `{ battle(id: "${ids.fork}") { ... on Battle { parent { key } } } }`,
  ];
  return JSON.stringify(await Promise.all(documents.map((document) => client.ask(document))));
}

async function inRest(client: Client): Promise<string> {
  const parts = ['', '/state', '/state?viewer=blue', '/timeline', '/chat', '/notes', '/candidates'];
  const paths = [
    ...parts.map((part) => `/battles/${ids.battle}${part}`),
    '/battles',
    `/competitions/${ids.competition}`,
  ];
  return (await Promise.all(paths.map((path) => client.get(path)))).map(({ text }) => text).join();
}

const betrayedBy = (text: string) => Object.keys(secrets).filter((name) => secrets[name]!.test(text));

const OF_PLAY = ['a secret order', 'a hidden fact', 'chat', 'a private note', 'a spectator key'];
const OF_ORGANISE = ['a link to the hall or to an entrant', "a widget's key", 'an unpublished round'];

test.each([
  [['webhooks'], []],
  [['play'], OF_PLAY],
  [['organise'], OF_ORGANISE],
])(
  "an owner's token with %j gets only that scope's private data, from any field",
  async (scopes, expected) => {
    const program = await newProgram(server, owner, { scopes });
    expect(betrayedBy(await inGraphql(program))).toEqual(expected);
    expect(betrayedBy(await inRest(program))).toEqual(expected);
  },
);

test.each([
  [['read'], false],
  [['play'], true],
])('a stream to a token with %j shows a secret order: %s', async (scopes, isShown) => {
  const program = await newProgram(server, owner, { scopes });
  const feeds = [
    program.subscribe(`subscription { battleUpdates(battle: "${ids.battle}", after: 3) {
      ... on BattleUpdate { entry { events { sentence } } } } }`),
    await program.events(`/battles/${ids.battle}/updates?after=3`),
  ];
  await until(() => feeds.every(({ items }) => items.length > 0));
  expect(feeds.map(({ items }) => JSON.stringify(items).includes('Aimed'))).toEqual([isShown, isShown]);
});
