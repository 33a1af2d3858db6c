import { randomUUID } from 'node:crypto';
import { operation, rest, type Fields } from './requests';
import { faultIn, outcomeOf } from './verdict';
import type { Reply, Request, RawClient } from './raw-client';

export const PASSWORD = 'a sample password';

export interface Made {
  id: string;
}

/** Sends a request that has to succeed. */
async function must<Body>(rawClient: RawClient, request: Request): Promise<Reply<Body>> {
  const reply = await rawClient.send<Body>(request);
  if (!faultIn(reply) && outcomeOf(reply) === 'accepted') return reply;
  const what = request.path === '/graphql' ? /\{ (\w+)/.exec(String(request.body))?.[1] : request.path;
  throw new Error(`${request.method} ${what} gave ${reply.status}: ${reply.text.slice(0, 400)}`);
}

/** Somebody whose requests are all good ones. Each throws unless it succeeds. */
export class User {
  constructor(
    readonly rawClient: RawClient,
    readonly token: string,
  ) {}

  static async guest(rawClient: RawClient): Promise<User> {
    const { body } = await must<{ token: string }>(rawClient, rest(undefined, 'POST /guests', {}));
    return new User(rawClient, body.token);
  }

  static async account(rawClient: RawClient, username = `sample-${randomUUID().slice(0, 8)}`): Promise<User> {
    const input = { username, password: PASSWORD, name: 'Sample Owner' };
    const { headers } = await must(rawClient, operation(undefined, 'signUp', { input }));
    return new User(rawClient, /=([^;]+)/.exec(headers.get('set-cookie') ?? '')?.[1] ?? '');
  }

  must<Body>(request: Request): Promise<Reply<Body>> {
    return must(this.rawClient, request);
  }

  async rest<Body = Made>(route: string, body?: unknown): Promise<Body> {
    return (await must<Body>(this.rawClient, rest(this.token, route, body))).body;
  }

  async download(path: string): Promise<Buffer> {
    return (await must(this.rawClient, rest(this.token, `GET ${path}`))).bytes;
  }

  async ask<Result = Made>(name: string, variables?: Fields): Promise<Result> {
    const { body } = await must<{ data: Fields }>(this.rawClient, operation(this.token, name, variables));
    return body.data[name] as Result;
  }

  async club(): Promise<string> {
    return (await this.ask('createClub', { input: { name: 'Sample Club' } })).id;
  }

  /** An open competition. */
  async competition(club: string, entrants: number, plan: Fields = {}): Promise<string> {
    const input = { name: 'Sample Event', ruleset: 'armour-battles', ...plan };
    const { id: competition } = await this.ask('createCompetition', { club, input });
    await this.ask('openCompetition', { competition });
    if (entrants > 0) await this.ask('enterPlayers', { competition, input: { entrants: players(entrants) } });
    return competition;
  }

  /** A battle on a shared screen. */
  async battle(plan: Fields = { scenario: 'farmhouse' }): Promise<string> {
    return (await this.rest<{ battle: Made }>('POST /battles', { ...BOTH_SIDES, ...plan })).battle.id;
  }

  /** A battle on a shared screen, made by this route, and another person who is its umpire. */
  async withUmpire(route: string, plan: Fields): Promise<{ battle: string; umpire: User }> {
    const input = { ...plan, ...BOTH_SIDES, umpire: { holder: 'invitation' } };
    const made = await this.rest<{ battle: Made; invitations: { token: string }[] }>(route, input);
    const umpire = await User.guest(this.rawClient);
    await umpire.rest(`POST /invitations/${made.invitations[0]?.token}/claim`, {});
    return { battle: made.battle.id, umpire };
  }

  async concede(battle: string): Promise<void> {
    const input = { order: { type: 'Concede' }, seat: 'blue', idempotencyKey: randomUUID() };
    await this.rest(`POST /battles/${battle}/orders`, input);
  }
}

export const BOTH_SIDES = { blue: { holder: 'me' }, red: { holder: 'me' } };

export function times<Item>(count: number, item: (index: number) => Item): Item[] {
  return Array.from({ length: count }, (_, index) => item(index));
}

export function players(count: number, first = 0): { name: string }[] {
  return times(count, (index) => ({ name: `Sample ${first + index}` }));
}
