import type { Client } from '@sandtable/test-kit';
import type { TestServer } from '@sandtable/test-kit/server';

export const DETAILS = `id kind name hint scopes clubId creatorName isOrphaned battleId seat
  createdAt expiresAt isExpired lastUsedAt`;

/** Asks for a token of the person's, or of a club's. */
export function createToken(maker: Client, input: object = {}, club?: string): Promise<any> {
  return maker.ask(
    `mutation ($input: CreateTokenInput!) {
      ${club ? `createClubToken(club: "${club}", input: $input)` : 'createToken(input: $input)'} {
        ... on CreatedToken { token details { ${DETAILS} } } ... on Forbidden { code } ... on Conflict { code }
      }
    }`,
    { input: { name: 'Sample program', scopes: [], ...input } },
  );
}

/** A program that has a new token. */
export async function newProgram(
  server: TestServer,
  maker: Client,
  input: object = {},
  club?: string,
): Promise<Client & { tokenId: string }> {
  const { token, details, code } = await createToken(maker, input, club);
  if (code) throw new Error(code);
  return Object.assign(server.client(token), { tokenId: details.id });
}

export async function revoke(client: Client, id: string): Promise<string> {
  return (await client.ask(`mutation { revokeToken(id: "${id}") { __typename } }`)).__typename;
}

export async function listTokens(client: Client, club?: string): Promise<any[]> {
  const field = club ? `clubTokens(club: "${club}")` : 'myTokens';
  const { edges } = await client.ask(
    `{ ${field} { ... on ApiTokenConnection { edges { node { ${DETAILS} } } } } }`,
  );
  return edges.map(({ node }: any) => node);
}
