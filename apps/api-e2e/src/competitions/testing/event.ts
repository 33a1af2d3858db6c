import { CompetitionsModule } from '@sandtable/server-competitions';
import type { CompetitionView, EntrantView, GameView } from '@sandtable/server-competitions/testing';
import { schemaPartsOf } from '@sandtable/server-platform';
import { until, type Client } from '@sandtable/test-kit';
import type { TestClub, TestServer } from '@sandtable/test-kit/server';
import { Kind, parse, print } from 'graphql';

const MUTATIONS = new Map(
  schemaPartsOf(CompetitionsModule)
    .flatMap(({ sdl }) => parse(sdl).definitions)
    .flatMap((type) =>
      type.kind === Kind.OBJECT_TYPE_EXTENSION && type.name.value === 'Mutation' ? type.fields! : [],
    )
    .map((field) => [field.name.value, field.arguments!]),
);

export const FIRST_WON = { outcome: 'firstWon', firstVictoryPoints: 5, secondVictoryPoints: 2 };
export const SECOND_WON = { outcome: 'secondWon', firstVictoryPoints: 1, secondVictoryPoints: 4 };
export const WITH_BATTLES = { createBattles: true, scenarios: [{ scenario: 'dawn' }] };

export function keyIn({ path }: { path: string }): string {
  return new URLSearchParams(path.split('?')[1]).get('key')!;
}

/** Sends any mutation of competitions, and answers with `__typename`, and the `id` or the failure's `code`. */
export function mutate(client: Client, name: string, args: object, selection = 'id'): Promise<any> {
  const used = MUTATIONS.get(name)!.filter((each) => each.name.value in args);
  const variables = used.map((each) => `$${each.name.value}: ${print(each.type)}`);
  const values = used.map((each) => `${each.name.value}: $${each.name.value}`);
  const success = name === 'deleteCompetition' ? 'Deleted' : 'Competition';
  const failures = ['Conflict', 'NotFound', 'Forbidden'].map((kind) => `... on ${kind} { code message }`);
  return client.ask(
    `mutation (${variables}) { ${name}(${values}) { __typename ... on ${success} { ${selection} } ${failures.join(' ')} } }`,
    args,
  );
}

/** A competition as its organiser and its players drive it, through the API. */
export class TestEvent {
  private constructor(
    private readonly server: TestServer,
    readonly club: TestClub,
    readonly id: string,
    readonly plan: object,
  ) {}

  /** Open, seeded in order of entry, with an entrant for each name; a text gives one for each letter. */
  static async open(
    server: TestServer,
    club: TestClub,
    names: string | string[],
    plan: any = {},
  ): Promise<TestEvent> {
    const event = await TestEvent.draft(server, club, plan);
    await event.do('openCompetition');
    if (names.length > 0) await event.enter(names);
    return event;
  }

  static async draft(server: TestServer, club: TestClub, plan: any = {}): Promise<TestEvent> {
    const input = {
      name: 'Sample Event',
      ruleset: 'duel',
      ...plan,
      settings: { seeding: 'entry', ...plan.settings },
    };
    const created = await mutate(club.organiser, 'createCompetition', { club: club.id, input });
    if (!created.id) throw new Error(JSON.stringify(created));
    return new TestEvent(server, club, created.id, input);
  }

  /** `ok`, or the failure's code. */
  async try(name: string, args: object = {}, client: Client = this.club.organiser): Promise<string> {
    const { __typename, code } = await mutate(client, name, { competition: this.id, ...args });
    return code ?? (__typename === 'InvalidFile' ? 'invalid-file' : 'ok');
  }

  async do(name: string, args: object = {}, client?: Client): Promise<void> {
    const code = await this.try(name, args, client);
    if (code !== 'ok') throw new Error(`${name} failed: ${code}`);
  }

  /** As a player with no account and no session, by the link on his slip. */
  async byLink(
    player: EntrantView | null,
    name: string,
    args: object = {},
    client = this.server.client(),
  ): Promise<string> {
    return this.try(name, { ...args, key: keyIn(player!.link!) }, client);
  }

  enter(names: string | string[]): Promise<void> {
    return this.do('enterPlayers', { input: { entrants: [...names].map((name) => ({ name })) } });
  }

  async read(client: Client = this.club.organiser, key?: string): Promise<CompetitionView> {
    const { status, body, text } = await client.get(`/competitions/${this.id}${key ? `?key=${key}` : ''}`);
    if (status !== 200) throw new Error(text);
    return body;
  }

  async entrant(name: string): Promise<EntrantView> {
    return (await this.read()).entrants.find((each) => each.name === name)!;
  }

  /** By default, the latest round's. */
  async games(round?: number): Promise<GameView[]> {
    return (await this.read()).rounds.at(round ? round - 1 : -1)!.games;
  }

  async game({ id, round }: GameView): Promise<GameView> {
    return (await this.games(round)).find((each) => each.id === id)!;
  }

  settled(game: GameView): Promise<GameView> {
    return until(async () => [await this.game(game)].find(({ result }) => result));
  }

  /** Pairs and publishes the next round. */
  async next(): Promise<GameView[]> {
    const { round } = (await this.read()).nextStep;
    await this.do('pairRound', { round });
    await this.do('publishRound', { round });
    return this.games();
  }

  rule(game: GameView, result: object | null, reason?: string): Promise<string> {
    return this.try('ruleResult', { game: game.id, input: { result, reason } });
  }

  /** Plays the next round. By default, the name that is earlier in the alphabet wins. */
  async play(wins = (one: string, other: string) => one < other): Promise<GameView[]> {
    const games = await this.next();
    for (const game of games.filter(({ status }) => status === 'pending')) {
      await this.rule(game, wins(game.first.name, game.second!.name) ? FIRST_WON : SECOND_WON);
    }
    return this.games();
  }

  /** Seats both players of a game from new phones. */
  async seat(game: GameView): Promise<[first: Client, second: Client]> {
    const phones: [Client, Client] = [await this.server.guest(), await this.server.guest()];
    expect(await this.byLink(game.first, 'takeSeat', { game: game.id }, phones[0])).toBe('ok');
    expect(await this.byLink(game.second, 'takeSeat', { game: game.id }, phones[1])).toBe('ok');
    return phones;
  }

  /** The API refuses a deadline in the past. */
  async passDeadline(round: number): Promise<void> {
    await this.server.database.manager.query(
      `UPDATE competition_round SET deadline = now() - interval '1 minute' WHERE competition_id = $1 AND number = $2`,
      [this.id, round],
    );
  }

  /** The lines of its audit trail with this action, the latest first. */
  async audit(action: string): Promise<any[]> {
    const { body } = await this.club.organiser.get(
      `/clubs/${this.club.id}/audit?subject=${this.id}&first=500`,
    );
    return body.edges.map(({ node }: any) => node).filter((line: any) => line.action === action);
  }
}

/** Such as `AB CD E`: each game's players in alphabetical order. */
export function pairsOf(games: GameView[]): string {
  return games
    .map(({ first, second }) => [first.name, second?.name ?? ''].sort().join(''))
    .sort()
    .join(' ');
}

export function gameOf(games: GameView[], name: string): GameView {
  return games.find(({ first, second }) => first.name === name || second?.name === name)!;
}

/** The result in which this player of the game wins. */
export function wonBy(game: GameView, name: string): object {
  return game.first.name === name ? FIRST_WON : SECOND_WON;
}
