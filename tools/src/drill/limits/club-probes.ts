import type { Request } from '../user/raw-client';
import { graphql, operation, rest, type Fields } from '../user/requests';
import { PASSWORD, players, times, type Made, type User } from '../user/user';
import { counted, sized, slow, type Probe, type Probes } from './probe';
import { repeated } from './request-probes';
import { asPart, clubParts, jsonIn, zipped } from './samples';

const DAY_MS = 86_400_000;

export const text = (characters: number): string => 'é'.repeat(characters);

const asked = (name: string, input: (size: number) => Fields): Probe =>
  sized(({ token }, size) => operation(token, name, { input: input(size) }));

export const planned = (plan: (size: number) => Fields): Probe =>
  sized(async (user, size) => {
    const input = { name: 'Sample Event', ruleset: 'phoenix-command', ...plan(size) };
    return operation(user.token, 'createCompetition', { club: await user.club(), input });
  });

const onBoard = ({ token }: User, club: string, message = ''): Request =>
  rest(token, `POST /clubs/${club}/challenges`, { scenario: 'farmhouse', message });

interface FiledLadder {
  entrants: Made[];
  rounds: { games: object[] }[];
}

/** The owner is at the foot of a ladder that has had so many challenges. They come in a club file, which is quicker. */
async function ladderAfter(owner: User, challenges: number): Promise<string> {
  const club = await owner.club();
  const competition = await owner.competition(club, 1, { settings: { format: 'ladder', seeding: 'entry' } });
  await owner.ask('enterCompetition', { competition });
  await drawChallenge(owner, competition, true);
  const parts = await clubParts(owner, club);
  const name = `competitions/${competition}.json`;
  const ladder = jsonIn<FiledLadder>(parts[name]);
  const rounds = times(challenges, (index) => ({ ...ladder.rounds[0], number: index + 1 }));
  const copy = await owner.rest(
    'POST /club-imports',
    zipped({ ...parts, [name]: asPart({ ...ladder, rounds }) }),
  );
  const { edges } = await owner.rest<{ edges: { node: Made }[] }>(`GET /competitions?club=${copy.id}`);
  return edges[0]?.node.id ?? '';
}

const ladderOf = (owner: User, id: string): Promise<{ entrants: Made[]; rounds: { games: Made[] }[] }> =>
  owner.rest(`GET /competitions/${id}`);

async function drawChallenge(owner: User, competition: string, makesIt = false): Promise<void> {
  if (makesIt)
    await owner.ask('challenge', {
      competition,
      opponent: (await ladderOf(owner, competition)).entrants[0]?.id,
    });
  const game = (await ladderOf(owner, competition)).rounds.at(-1)?.games[0]?.id;
  await owner.ask('ruleResult', { competition, game, input: { result: { outcome: 'draw' } } });
}

export const CLUB_PROBES: Probes = {
  'Characters in a name': sized(({ token }, size) => rest(token, 'PUT /me', { name: text(size) })),
  'Characters in a password': sized((_user, size) =>
    operation(undefined, 'signUp', {
      input: { username: `sample-${size}`, password: PASSWORD.padEnd(size, 'é') },
    }),
  ),
  "Characters in a token's name": asked('createToken', (size) => ({ name: text(size), scopes: ['read'] })),
  'API tokens of a person or a club': counted(({ token }) =>
    operation(token, 'createToken', { input: { name: 'Sample', scopes: ['read'] } }),
  ),
  'Years until a token expires': asked('createToken', (years) => ({
    name: 'Sample',
    scopes: ['read'],
    expiresAt: Date.now() + years * 365 * DAY_MS,
  })),
  'Clubs that one person owns': counted(({ token }) =>
    operation(token, 'createClub', { input: { name: 'Sample Club' } }),
  ),
  'Unused links of one person': slow({
    async prepare({ user, limit }) {
      const club = await user.club();
      for (let left = limit - 1; left > 0; left -= 50) {
        const links = repeated(
          Math.min(left, 50),
          (n) => `a${n}: inviteToClub(club: "${club}") { __typename }`,
        );
        await user.must(graphql(user.token, { query: `mutation { ${links} }` }));
      }
      return { at: () => operation(user.token, 'inviteToClub', { club }) };
    },
  }),
  "Characters in a club's description": asked('createClub', (size) => ({
    name: 'Sample Club',
    description: text(size),
  })),
  "Characters in a challenge's message": sized(async (user, size) =>
    onBoard(user, await user.club(), text(size)),
  ),
  'Open challenges of one person': {
    async prepare({ user, limit }) {
      // One board takes only a few in a day.
      let club = '';
      for (let sent = 1; sent < limit; sent++) {
        if (sent % 4 === 1) club = await user.club();
        await user.must(onBoard(user, club));
      }
      return { at: () => onBoard(user, club) };
    },
  },
  'Unaccepted challenges a day': counted(async (user) => onBoard(user, await user.club())),
  'Players on a roster': slow({
    async prepare({ user }) {
      const club = await user.club();
      // The owner is on it already.
      const roster = (size: number): string =>
        ['name', ...players(size - 1).map(({ name }) => name)].join('\n');
      return {
        at: (size) => rest(user.token, `POST /clubs/${club}/roster/imports`, roster(size)),
        use: () => user.download(`/clubs/${club}/tables/roster`),
      };
    },
  }),
  Entrants: slow({
    async prepare({ user, limit }) {
      const competition = await user.competition(await user.club(), limit - 1);
      return {
        at: (size) =>
          operation(user.token, 'enterPlayers', { competition, input: { entrants: players(1, size) } }),
        use: () => user.ask('pairRound', { competition, round: 1 }),
      };
    },
  }),
  'Players in a round robin or a division': slow(
    sized(async (user, size) => {
      const competition = await user.competition(await user.club(), size, {
        settings: { format: 'roundRobin' },
      });
      return operation(user.token, 'pairRound', { competition, round: 1 });
    }),
  ),
  'Scenarios in a plan': planned((size) => ({ scenarios: times(size, () => ({ scenario: 'farmhouse' })) })),
  'Challenges on a ladder': slow({
    async prepare({ user, limit }) {
      const competition = await ladderAfter(user, limit - 1);
      const opponent = (await ladderOf(user, competition)).entrants[0]?.id;
      return {
        at: () => operation(user.token, 'challenge', { competition, opponent }),
        use: () => drawChallenge(user, competition),
      };
    },
  }),
  "Characters in a competition's description": planned((size) => ({ description: text(size) })),
  "Characters in an organiser's reason": {
    async prepare({ user }) {
      const competition = await user.competition(await user.club(), 2);
      await user.ask('pairRound', { competition, round: 1 });
      return {
        at: (size) => operation(user.token, 'discardRound', { competition, round: 1, reason: text(size) }),
      };
    },
  },
};
