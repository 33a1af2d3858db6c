import type { Ruleset } from '@sandtable/battle';
import type { Field } from '../clients/field';
import { Table } from '../clients/table';
import type { Visitor } from '../clients/visitor';
import { closeSpares } from './unplayed';

const ME = { holder: 'me' };
const BOT = { side: 'red', paceMs: 60 } as const;

/** A person who plays one battle after another. */
export class Player {
  private readonly played: string[] = [];

  constructor(
    private readonly field: Field,
    private readonly host: Visitor,
  ) {}

  async sharedScreen(ruleset: Ruleset): Promise<void> {
    await this.playOut(await this.open(ruleset, {}));
  }

  async againstBot(ruleset: Ruleset): Promise<void> {
    await this.playOut(await this.open(ruleset, { red: { holder: 'bot' }, pace: BOT.paceMs }, BOT));
  }

  async onTheClock(ruleset: Ruleset): Promise<void> {
    const clock = { seconds: 2 + this.field.random.below(3), increment: 0 };
    const table = await this.open(ruleset, { clock });
    await table.play(5);
    await table.audit(true);
    this.field.tally.count('clocks run out');
  }

  goHome(): Promise<void> {
    return closeSpares(this.field, this.host, this.played);
  }

  private async open(ruleset: Ruleset, terms: object, bot?: typeof BOT): Promise<Table> {
    const { field, host } = this;
    const scenario = field.random.pick(ruleset.scenarios).id;
    const { battle } = await host.rest<{ battle: { id: string } }>('/battles', {
      scenario,
      blue: ME,
      red: ME,
      ...terms,
    });
    this.played.push(battle.id);
    return new Table(field, battle.id, { blue: host, red: bot ? undefined : host }, { ruleset, bot });
  }

  private async playOut(table: Table): Promise<void> {
    const { short, calm, random } = this.field;
    await table.play(short ? 40 : 40 + random.below(300), calm);
    await table.concede();
    await table.audit();
  }
}
