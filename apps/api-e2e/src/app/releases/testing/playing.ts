import { RULESETS } from '@sandtable/api/testing';
import { botsOf, keyedStream, type Side, type Typed } from '@sandtable/battle';
import type { Client } from '@sandtable/test-kit';
import { randomUUID } from 'node:crypto';
import { succeeded } from './fixture';

export function prompted(type: string): (state: any) => boolean {
  return ({ prompts }) => prompts.some((prompt: Typed) => prompt.type === type);
}

/** Two people at a battle, who choose at random, accept every suggested measurement and type in their dice. */
export class Table {
  private readonly random;

  constructor(
    readonly id: string,
    private readonly players: Record<Side, Client>,
  ) {
    this.random = keyedStream(id, 'choices');
  }

  /** Gives orders until the battle is over, or until `isFarEnough`. Gives the state that the next player sees. */
  async play(isFarEnough: (state: any, orders: number) => boolean = () => false): Promise<any> {
    const { scenario } = await succeeded(this.players.blue.get(`/battles/${this.id}`));
    const bot = botsOf(RULESETS.find(({ id }) => id === scenario.ruleset)!).at(-1)!;
    let state = await this.players.blue.state(this.id);
    for (let orders = 0; state.phase !== 'closed'; orders += 1) {
      const side: Side = state.waitingFor[0];
      if (state.viewer !== side) state = await this.players[side].state(this.id);
      if (isFarEnough(state, orders)) break;
      const { question } = state.prompts.find(({ type }: Typed) => type === 'QuestionPrompt') ?? {};
      if (question) state = await this.give(side, { type: 'Answer', ...this.answer(question) });
      else if (state.phase === 'decided') state = await this.give(side, { type: 'ConfirmResult' });
      else state = await this.give(side, bot.choose(state.game, state.prompts, this.random));
    }
    return state;
  }

  async concede(side: Side): Promise<void> {
    await this.give(side, { type: 'Concede' });
    await this.play();
  }

  private async give(side: Side, order: Typed): Promise<any> {
    const [idempotencyKey, answers] = [randomUUID(), [] as object[]];
    for (;;) {
      const { body, text } = await this.players[side].order(this.id, order, { idempotencyKey, answers });
      if (body.question) answers.push(this.answer(body.question));
      else if (body.state) return body.state;
      else throw new Error(`${JSON.stringify(order)}: ${text}`);
    }
  }

  private answer({ fields }: any): object {
    const handfuls = fields.filter(({ type }: Typed) => type === 'DiceField');
    const face = () => this.random.pick([1, 2, 3, 4, 5, 6]);
    return {
      replies: handfuls.map(({ name, count }: any) => ({
        field: name,
        faces: Array.from({ length: count }, face),
      })),
    };
  }
}
