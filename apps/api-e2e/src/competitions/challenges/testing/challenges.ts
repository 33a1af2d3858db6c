import { until, type Client } from '@sandtable/test-kit';
import type { Member, TestClub } from '@sandtable/test-kit/server';

export const HOUR = 3_600_000;
export const RATED = { rated: true, correspondence: true };
export const clubNight = () => ({ startsAt: Date.now() + 48 * HOUR, place: 'Sample Hall' });

/** By default the sender is blue. */
export function send(club: TestClub, from: Client, input: object = {}) {
  return from.post(`/clubs/${club.id}/challenges`, { scenario: 'dawn', side: 'blue', ...input });
}

export const answer = (client: Client, id: string, verb: 'accept' | 'decline' | 'withdraw') =>
  client.post(`/challenges/${id}/${verb}`);

export const challengesOf = async (client: Client) => (await client.rest('/my-challenges')).body;

export async function agreed(club: TestClub, from: Client, to: Member, input: object = {}): Promise<any> {
  const sent = await send(club, from, { opponent: to.playerId, ...input });
  if (sent.status !== 201) throw new Error(sent.text);
  return (await to.rest(`/challenges/${sent.body.id}/accept`, {})).body;
}

export async function friendliesOf(club: TestClub, player?: string): Promise<any[]> {
  const { edges } = await club.owner.ask(
    `query ($club: ID!, $player: ID) { friendlies(club: $club, player: $player) { ... on FriendlyConnection { edges { node {
      id result rated battleId standsAt first { name says } second { name says } } } } } }`,
    { club: club.id, player },
  );
  return edges.map(({ node }: any) => node);
}

/** A rated battle that the loser has conceded, once the club has its result. */
export async function ratedWin(club: TestClub, winner: Member, loser: Member): Promise<string> {
  const { battleId } = await agreed(club, winner, loser, RATED);
  await loser.order(battleId, 'Concede');
  await until(async () => (await friendliesOf(club, winner.playerId))[0].result);
  return battleId;
}

/** The id of a friendly for a club night. */
export async function nightOf(
  club: TestClub,
  first: Member,
  second: Member,
  input: object = {},
): Promise<string> {
  await agreed(club, first, second, { rated: true, clubNight: clubNight(), ...input });
  return (await friendliesOf(club, first.playerId))[0].id;
}

const OUTCOME = '... on Friendly { result standsAt } ... on Failure { code }';

export const report = (client: Client, id: string, result: string) =>
  client.ask(`mutation { reportFriendly(id: "${id}", input: { result: ${result} }) { ${OUTCOME} } }`);

export const rule = (client: Client, id: string, result: string) =>
  client.ask(
    `mutation { ruleOnFriendly(id: "${id}", input: { result: ${result}, reason: "Sample" }) { ${OUTCOME} } }`,
  );
