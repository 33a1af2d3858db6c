// What the maker of a release's fixture and its test agree on. Old fixtures are never remade, so this only grows.
import type { Side } from '@sandtable/battle';
import { Client } from '@sandtable/test-kit';
import { createHash } from 'node:crypto';

export const BACKUP = 'sample.sandtable-backup';
export const EXPECTED = 'expected.json';

/** How somebody gets in. With neither, he is anybody. */
export interface Login {
  account?: { username: string; password: string };
  token?: string;
}

/** A REST path or a GraphQL query, asked by one of the people. */
export interface Request {
  as: string;
  path?: string;
  query?: string;
}

export interface SampleBattle {
  id: string;
  about: string;
  players: Record<Side, string>;
  /** Of a finished battle: its export, beside the backup. */
  file?: string;
}

export interface Expected {
  about: string;
  people: Record<string, Login>;
  battles: SampleBattle[];
  competition: { id: string; organiser: string };
  /** A later version may add to an answer, and change nothing in it. */
  answers: (Request & { answer: unknown })[];
  /** Paths of files that are served, with their SHA-256. */
  downloads: { as: string; path: string; sha256: string }[];
  scenario: { file: string; pack: string };
}

export async function newSession(server: { url: string }): Promise<Client> {
  const browser = new Client(server);
  browser.cookies = new Map();
  await browser.post('/session', {});
  return browser;
}

/** Runs a mutation whose arguments are written in place, and throws if its outcome is a failure. */
export async function mutate(client: Client, call: string, selection = ''): Promise<any> {
  const outcome = await client.ask(
    `mutation { ${call} { __typename ... on Failure { failed: message } ${selection} } }`,
  );
  if (outcome.failed) throw new Error(`${call}: ${outcome.failed}`);
  return outcome;
}

export async function logIn(server: { url: string }, { account, token }: Login): Promise<Client> {
  if (!account) return new Client(server, token);
  const browser = await newSession(server);
  await mutate(
    browser,
    `signIn(input: { username: "${account.username}", password: "${account.password}" })`,
  );
  return browser;
}

export async function succeeded(
  replying: Promise<{ status: number; text: string; body: any }>,
): Promise<any> {
  const { status, text, body } = await replying;
  if (status >= 300) throw new Error(`${status}: ${text}`);
  return body;
}

export function answerTo(client: Client, { path, query }: Request): Promise<unknown> {
  return query ? client.ask(query) : succeeded(client.get(path!));
}

export async function digestOf(server: { url: string }, { token }: Login, path: string): Promise<string> {
  const response = await fetch(server.url + path, { headers: { authorization: `Bearer ${token}` } });
  if (!response.ok) throw new Error(`${path} gave ${response.status}.`);
  return createHash('sha256')
    .update(Buffer.from(await response.arrayBuffer()))
    .digest('hex');
}
