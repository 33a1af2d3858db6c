// What the maker of a release's fixture and its test agree on. Old fixtures are never remade, so this only grows.
import type { Side } from '@sandtable/battle';
import { Client, type Reply } from '@sandtable/test-kit';
import { createHash } from 'node:crypto';

export const BACKUP = 'sample.sandtable-backup';
export const EXPECTED = 'expected.json';

/** How somebody gets in. With neither, they are anybody. */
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
  /** From 0.2.0: a club that the organiser owns, and its file. */
  club?: { id: string; file: string };
  /** From 0.2.0: one of the member's. */
  recoveryCode?: string;
}

export async function newSession(server: { url: string }): Promise<Client> {
  const browser = new Client(server);
  browser.cookies = new Map();
  await browser.post('/session', {});
  return browser;
}

export async function logIn(server: { url: string }, { account, token }: Login): Promise<Client> {
  if (!account) return new Client(server, token);
  const browser = await newSession(server);
  await browser.mutate(`signIn(input: { username: "${account.username}", password: "${account.password}" })`);
  return browser;
}

export async function succeeded(replying: Promise<Reply>): Promise<any> {
  const { status, text, body } = await replying;
  if (status >= 300) throw new Error(`${status}: ${text}`);
  return body;
}

export async function answerTo(client: Client, { path, query }: Request): Promise<unknown> {
  return query ? client.ask(query) : (await client.rest(path!)).body;
}

export async function digestOf(server: { url: string }, { token }: Login, path: string): Promise<string> {
  const { status, bytes } = await new Client(server, token).send('GET', path);
  if (status !== 200) throw new Error(`${path} gave ${status}.`);
  return createHash('sha256').update(bytes).digest('hex');
}
