interface Entry {
  opponent?: string;
  result: 'win' | 'draw' | 'loss' | 'bye';
  victoryPoints: number;
}

const POINTS = { win: 3, draw: 1, loss: 0, bye: 3 };
const sum = (values: number[]): number => values.reduce((total, value) => total + value, 0);

/** The tournament as it would be kept on paper, to check the standings against. The pairings are drawn by lot. */
export class Ledger {
  private readonly players = new Map<string, Map<number, Entry>>();

  private write(name: string, round: number, entry: Entry): void {
    this.players.set(name, (this.players.get(name) ?? new Map()).set(round, entry));
  }

  private of(name: string): Entry[] {
    return [...(this.players.get(name)?.values() ?? [])];
  }

  bye(round: number, name: string): void {
    this.write(name, round, { result: 'bye', victoryPoints: 0 });
  }

  /** The first named won, unless it was drawn. Writing a game again corrects it. */
  game(
    round: number,
    [one, oneScore]: [string, number],
    [other, otherScore]: [string, number],
    drawn = false,
  ): void {
    this.write(one, round, { opponent: other, result: drawn ? 'draw' : 'win', victoryPoints: oneScore });
    this.write(other, round, { opponent: one, result: drawn ? 'draw' : 'loss', victoryPoints: otherScore });
  }

  opponentsOf(name: string): string[] {
    return this.of(name).flatMap(({ opponent }) => opponent ?? []);
  }

  private pointsOf(name: string): number {
    return sum(this.of(name).map(({ result }) => POINTS[result]));
  }

  /** A player's line, under the headings of the standings. */
  lineOf(name: string, rounds: number): Record<string, string> {
    const entries = this.of(name);
    const count = (wanted: Entry['result']) => entries.filter(({ result }) => result === wanted).length;
    const strengths = this.opponentsOf(name).map((each) => this.pointsOf(each) / this.of(each).length);
    const scored = sum(entries.map(({ victoryPoints }) => victoryPoints));
    const line = {
      Points: this.pointsOf(name),
      SoS: sum(strengths) / Math.max(1, strengths.length),
      // A bye is worth the player's average game.
      VP: scored + (count('bye') * scored) / Math.max(1, strengths.length),
      P: strengths.length,
      W: count('win'),
      D: count('draw'),
      L: count('loss'),
      Bye: count('bye'),
      Out: rounds - entries.length,
    };
    return Object.fromEntries(
      Object.entries(line).map(([heading, value]) => [heading, String(Number(value.toFixed(3)))]),
    );
  }
}
