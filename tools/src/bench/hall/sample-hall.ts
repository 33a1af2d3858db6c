import { armourBattles } from '@sandtable/armour-battles';
import { Client } from '@sandtable/test-kit';
import { print, type DocumentNode } from 'graphql';
import { ConfirmResult, ReportResult } from '../../../../apps/dashboard/src/competitions/data/changes';
import { MyTable } from '../../../../apps/dashboard/src/competitions/data/my-table';

const ROUNDS_PLAYED = 3;
const RESULT = { outcome: 'firstWon', firstVictoryPoints: 5, secondVictoryPoints: 2 };

const texts = new Map<unknown, string>();

/** One of the dashboard's own operations, as it sends it. */
export function textOf(document: unknown): string {
  if (!texts.has(document)) texts.set(document, print(document as DocumentNode));
  return texts.get(document) as string;
}

/** A game of the round that is being played, with the keys of its players' links. */
export interface Table {
  id: string;
  keys: [first: string, second: string];
}

interface Linked {
  link: { path: string };
}

/** A Swiss whose fourth round has just been published. Its players have no accounts, and use their links. */
export class SampleHall {
  private readonly phone: Client;
  private played = 0;

  private constructor(
    server: { url: string },
    readonly id: string,
    readonly tables: Table[],
  ) {
    this.phone = new Client(server);
  }

  static async open(server: { url: string }, organiser: Client, entrants: number): Promise<SampleHall> {
    const club = await organiser.mutate(
      `createClub(input: { name: "Sample ${entrants}" })`,
      '... on Club { id }',
    );
    const plan = `{ name: "Sample Swiss", ruleset: "${armourBattles.id}", settings: { rounds: 6 } }`;
    const { id } = await organiser.mutate(
      `createCompetition(club: "${club.id}", input: ${plan})`,
      '... on Competition { id }',
    );
    await organiser.mutate(`openCompetition(competition: "${id}")`);
    const upload = async (table: string, lines: string[]): Promise<void> => {
      const { body } = await organiser.rest(`/competitions/${id}/${table}/imports`, lines.join('\n'));
      if (!body.saved) throw new Error(`The ${table} were not imported: ${JSON.stringify(body)}`);
    };
    await upload('entrants', [
      'Name',
      ...Array.from({ length: entrants }, (_, at) => `Sample Player ${at + 1}`),
    ]);
    for (let round = 1; round <= ROUNDS_PLAYED + 1; round++) {
      await organiser.mutate(`pairRound(competition: "${id}", round: ${round})`);
      await organiser.mutate(`publishRound(competition: "${id}", round: ${round})`);
      if (round > ROUNDS_PLAYED) break;
      const sheet = (await organiser.rest(`/competitions/${id}/tables/results`)).text;
      await upload(
        'results',
        sheet.split('\r\n').map((line) => line.replace(/,,,$/, ',win,,')),
      );
    }
    const { round } = await organiser.ask(
      `{ competition(id: "${id}") { ... on Competition { round { games { id first { link { path } } second { link { path } } } } } } }`,
    );
    const keyOf = ({ link }: Linked): string => link.path.split('key=')[1] as string;
    const tables = (round.games as { id: string; first: Linked; second: Linked }[]).map((game): Table => ({
      id: game.id,
      keys: [keyOf(game.first), keyOf(game.second)],
    }));
    return new SampleHall(server, id, tables);
  }

  /** At the next table, one player reports a result and the other confirms it. `after` follows each of the two. */
  async playNext(after?: (key: string) => Promise<unknown>): Promise<Table> {
    const table = this.tables[this.played++] as Table;
    for (const [side, mutation] of [ReportResult, ConfirmResult].entries()) {
      const key = table.keys[side] as string;
      const outcome = await this.phone.ask(textOf(mutation), {
        competition: this.id,
        game: table.id,
        key,
        input: RESULT,
      });
      if (outcome.__typename !== 'Competition') throw new Error(`A result was refused: ${outcome.message}`);
      await after?.(key);
    }
    return table;
  }

  /** Gives the version that was read. */
  async readMyTable(key: string): Promise<number> {
    const { body, text } = await this.phone.graphql(textOf(MyTable), { id: this.id, key });
    if (body.errors || !body.data.competition.myStanding) throw new Error(`A phone read ${text}`);
    return body.data.competition.version;
  }
}
