import { randomUUID } from 'node:crypto';
import { expect, graphql, type Page } from './testing';

export const PASSWORD = 'sample pass phrase';

/** Runs a mutation as the page's person, and expects this member of its result. */
async function mutate(
  page: Page,
  call: string,
  type: string,
  fields: string,
): Promise<{ id: string; token: string }> {
  const { result } = await graphql(
    page,
    `mutation { result: ${call} { __typename ... on ${type} { ${fields} } } }`,
  );
  expect(result.__typename).toBe(type);
  return result;
}

/** Gives the page's browser an account, through the API, and returns its username. Open a page afterwards. */
export async function signUp(page: Page, name = 'Sample Organiser', link?: string): Promise<string> {
  const username = `sample-${randomUUID().slice(0, 8)}`;
  const fields = Object.entries({ username, password: PASSWORD, name, link: link ?? null });
  const input = fields.map(([field, value]) => `${field}: ${JSON.stringify(value)}`).join();
  await mutate(page, `signUp(input: { ${input} })`, 'Account', 'id');
  return username;
}

async function hasAccount(page: Page): Promise<boolean> {
  return Boolean((await graphql(page, '{ myAccount { id } }')).myAccount);
}

/** A public club that the page's person owns. It signs them up if need be, and returns the club's id. */
export async function createClub(page: Page, name = 'Sample Club'): Promise<string> {
  if (!(await hasAccount(page))) await signUp(page);
  return (await mutate(page, `createClub(input: { name: ${JSON.stringify(name)} })`, 'Club', 'id')).id;
}

async function follow(page: Page, issuer: Page, call: string, name: string): Promise<void> {
  const { token } = await mutate(issuer, call, 'OneTimeLink', 'token');
  if (await hasAccount(page)) await mutate(page, `useLink(token: "${token}")`, 'LinkOffer', 'purpose');
  else await signUp(page, name, token);
}

/** Brings the page's person into a club, and returns the id of their place on its roster. */
export async function joinClub(
  page: Page,
  owner: Page,
  club: string,
  role: 'member' | 'organiser' | 'owner' = 'member',
  name = 'Sample Member',
): Promise<string> {
  await follow(page, owner, `inviteToClub(club: "${club}", role: ${role})`, name);
  const { clubMembers } = await graphql(
    page,
    `{ clubMembers(club: "${club}") { ... on MemberConnection { edges { node { mine playerId } } } } }`,
  );
  return clubMembers.edges.find(({ node }: { node: { mine: boolean } }) => node.mine).node.playerId;
}
