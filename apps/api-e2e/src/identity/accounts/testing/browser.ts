import type { Client } from '@sandtable/test-kit';
import type { TestServer } from '@sandtable/test-kit/server';
import { randomUUID } from 'node:crypto';

export const PASSWORD = 'sample pass phrase';
export const FAILURE =
  '__typename ... on Forbidden { code message } ... on Conflict { code message } ... on NotFound { code }';
export const ACCOUNT = `${FAILURE} ... on Account { id username name isAdministrator clubs { id myRole } }`;

export function newUsername(): string {
  return `sample-${randomUUID().slice(0, 8)}`;
}

/** A client with a cookie jar, that has started its session as a page does. */
export async function newBrowser(server: TestServer, name?: string): Promise<Client> {
  const browser = server.client();
  browser.cookies = new Map();
  await browser.post('/session', { name });
  return browser;
}

export function signUp(browser: Client, input: object = {}): Promise<any> {
  return browser.ask(`mutation ($input: SignUpInput!) { signUp(input: $input) { ${ACCOUNT} } }`, {
    input: { username: newUsername(), password: PASSWORD, ...input },
  });
}

export function signIn(browser: Client, username: string, input: object = {}): Promise<any> {
  return browser.ask(`mutation ($input: SignInInput!) { signIn(input: $input) { ${ACCOUNT} } }`, {
    input: { username, password: PASSWORD, ...input },
  });
}

/** A new browser that has signed up. */
export async function signedUp(
  server: TestServer,
  input: object = {},
): Promise<Client & { guestId: string; username: string }> {
  const browser = await newBrowser(server);
  const { id, username, code } = await signUp(browser, input);
  if (code) throw new Error(code);
  return Object.assign(browser, { guestId: id, username });
}

/** The token of the link that a mutation makes, or the code of its failure. */
export async function linkFrom(client: Client, mutation: string): Promise<string> {
  const { token, code } = await client.ask(
    `mutation { ${mutation} { ${FAILURE} ... on OneTimeLink { token } } }`,
  );
  return token ?? code;
}

/** `ok`, or the code of the failure of a mutation that can have a conflict. */
export async function outcomeOf(client: Client, mutation: string): Promise<string> {
  return (await client.ask(`mutation { ${mutation} { ${FAILURE} } }`)).code ?? 'ok';
}
