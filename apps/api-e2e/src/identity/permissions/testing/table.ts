import type { Client } from '@sandtable/test-kit';
import type { TestClub, TestServer } from '@sandtable/test-kit/server';

export const EVERYONE = [
  'anonymous',
  'guest',
  'stranger',
  'member',
  'organiser',
  'owner',
  'otherOrganiser',
  'administrator',
] as const;

export type Role = (typeof EVERYONE)[number];

export const PEOPLE = EVERYONE.filter((role) => role !== 'anonymous');
export const ACCOUNTS = PEOPLE.filter((role) => role !== 'guest');
export const MEMBERS: Role[] = ['member', 'organiser', 'owner'];
export const ORGANISERS: Role[] = ['organiser', 'owner'];
/** Of `World.battle` and `World.closedBattle`. */
export const SEATED: Role[] = ['guest', 'member'];
export const BATTLE_VIEWERS: Role[] = ['guest', ...MEMBERS];

/** What every row may use, and must leave as it is. */
export interface World {
  server: TestServer;
  /** Not public. `member`, `organiser` and `owner` are its people. */
  club: TestClub;
  actors: Record<Role, Client>;
  /** Tokens with every scope that a club's can have: this club's, and another's. */
  clubTokens: { own: Client; other: Client };
  /** The id of a live duel that the club may see: `member` created it and is blue, and `guest` is red. */
  battle: string;
  /** The same, conceded. */
  closedBattle: string;
  /** Another like `battle`, to spoil. */
  newBattle(): Promise<string>;
  /** Somebody new in that role, to spoil. */
  another(role: Role): Promise<Client>;
}

export interface Request {
  /** GraphQL's arguments. */
  args?: Record<string, unknown>;
  /** REST's path parameters. By default `args`, where `battle` also stands for `:id`. */
  params?: Record<string, unknown>;
  /** REST's query, without the question mark. */
  query?: string;
  /** REST's body. By default `args.input`. */
  body?: unknown;
  /** Sends it in place of the role's usual actor. */
  client?: Client;
}

/**
 * One line of the table. Each role that is not allowed must get Forbidden or NotFound. Each that is
 * must get anything else but an error or a malformed request: a Conflict will do.
 */
export interface Row {
  /** A field of Query, Mutation or Subscription. */
  graphql?: string;
  /** As in its `@Operation`: `POST /api/v1/clubs`. */
  rest?: string;
  /** Tells rows of one operation apart. */
  when?: string;
  allowed: readonly Role[];
  /** A function is called before each attempt, and so can make something new to use up. */
  request?: Request | ((actor: Client, role: Role) => Request | Promise<Request>);
}

/** What a feature exports as `rows` from its own `testing/permissions.ts`. */
export type Rows = (world: World) => Row[] | Promise<Row[]>;
