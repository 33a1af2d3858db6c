import type { Ruleset } from '@sandtable/battle';
import type { System } from '../clients/system';
import { PlayedBattle } from '../clients/played-battle';
import type { RetryingClient } from '../clients/retrying-client';
import { closeSpares } from './unplayed';

const ME = { holder: 'me' };
const BOT = { side: 'red', paceMs: 60 } as const;

/** A person who plays one battle after another. */
export class Player {
  private readonly played: string[] = [];

  constructor(
    private readonly system: System,
    private readonly host: RetryingClient,
  ) {}

  async sharedScreen(ruleset: Ruleset): Promise<void> {
    await this.playOut(await this.open(ruleset, {}));
  }

  async againstBot(ruleset: Ruleset): Promise<void> {
    await this.playOut(await this.open(ruleset, { red: { holder: 'bot' }, pace: BOT.paceMs }, BOT));
  }

  async onTheClock(ruleset: Ruleset): Promise<void> {
    const clock = { seconds: 2 + this.system.random.below(3), increment: 0 };
    const table = await this.open(ruleset, { clock });
    await table.play(5);
    await table.audit(true);
    this.system.tally.count('clocks run out');
  }

  goHome(): Promise<void> {
    return closeSpares(this.system, this.host, this.played);
  }

  private async open(ruleset: Ruleset, terms: object, bot?: typeof BOT): Promise<PlayedBattle> {
    const { system, host } = this;
    const scenario = system.random.pick(ruleset.scenarios).id;
    const { battle } = await host.rest<{ battle: { id: string } }>('/battles', {
      scenario,
      blue: ME,
      red: ME,
      ...terms,
    });
    this.played.push(battle.id);
    return new PlayedBattle(system, battle.id, { blue: host, red: bot ? undefined : host }, { ruleset, bot });
  }

  private async playOut(table: PlayedBattle): Promise<void> {
    const { short, faultsOver, random } = this.system;
    await table.play(short ? 40 : 40 + random.below(300), faultsOver);
    await table.concede();
    await table.audit();
  }
}
