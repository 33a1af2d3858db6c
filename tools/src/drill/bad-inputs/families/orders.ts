import { RULESETS } from '@sandtable/api/testing';
import {
  commonOrderSchema,
  SIDES,
  type Question,
  type Random,
  type Ruleset,
  type Side,
  type Typed,
} from '@sandtable/battle';
import { orderInput } from '@sandtable/game-graphql';
import type { BattleState } from '@sandtable/server-battles/testing';
import { recordings, type Recording } from '../../user/recordings';
import { graphql, rest, type Fields } from '../../user/requests';
import { User, type Made } from '../../user/user';
import type { Request, RawClient } from '../../user/raw-client';
import { absurdAnswer, inventorOf } from '../invent';
import { chance, garbled, mutated, wordsIn } from '../mutate';
import { checkView, readBattleBack } from '../reading-back';
import type { Family, Round } from '../round';

const GIVE_ORDER = `mutation ($battle: ID!, $input: GiveOrderInput!) { giveOrder(battle: $battle, input: $input) {
  __typename ... on OrderAccepted { entry { seq events { sentence } } } ... on Refused { message } } }`;
/** These would end most battles before they had begun. */
const ENDINGS = ['Concede', 'EndBattle'];

const inventCommon = inventorOf(commonOrderSchema);
const INVENTORS = new Map(
  RULESETS.map(({ id, schemas }) => [
    id,
    { order: inventorOf(schemas.order), correction: inventorOf(schemas.correction) },
  ]),
);

/** What the side to act knows. */
export interface Position {
  side: Side;
  state: BattleState;
  /** Legal on a map, and likely on a real table. */
  candidates: Typed[];
  question?: Question;
  ids: string[];
}

function idsIn(value: unknown): string[] {
  return [
    ...new Set(Array.from(JSON.stringify(value).matchAll(/"id":"([^"]+)"/g), ([, id]) => id as string)),
  ];
}

/** Undefined once the battle is decided. */
export async function positionOf(
  player: User,
  ruleset: Ruleset,
  battle: string,
  side: Side,
): Promise<Position | undefined> {
  const read = (viewer: Side): Promise<BattleState> =>
    player.rest(`GET /battles/${battle}/state?viewer=${viewer}`);
  let state = await read(side);
  const [waitedFor] = state.waitingFor;
  if (state.result) return undefined;
  if (!waitedFor) throw new Error('the battle is at a dead end: it waits for nobody');
  if (!state.waitingFor.includes(side)) state = await read((side = waitedFor));
  checkView(ruleset, state);
  const prompts = state.prompts as (Typed & { required: boolean; question?: Question })[];
  const question = prompts.find((prompt) => prompt.question)?.question;
  const ask = (): Typed[] => {
    try {
      return prompts
        .filter(({ required }) => required)
        .flatMap((prompt) => ruleset.candidates(state.game, prompt as never));
    } catch {
      // A ruleset promises candidates only on a map.
      return [];
    }
  };
  let candidates: Typed[] | undefined;
  return {
    side,
    state,
    question,
    ids: ['nobody', ...idsIn(state.game)],
    get candidates() {
      return (candidates ??= question ? [] : ask());
    },
  };
}

const imports = new WeakMap<RawClient, Map<Recording, { player: User; id: string }>>();

async function imported(rawClient: RawClient, recording: Recording): Promise<{ player: User; id: string }> {
  const known = imports.get(rawClient) ?? new Map<Recording, { player: User; id: string }>();
  imports.set(rawClient, known);
  const player = known.get(recording)?.player ?? (await User.guest(rawClient));
  const id =
    known.get(recording)?.id ??
    (await player.rest<{ battle: Made }>('POST /imports', recording.text)).battle.id;
  known.set(recording, { player, id });
  return { player, id };
}

/** A what-if from a random entry of a recorded battle, with an umpire. */
class ForkedBattle {
  private keys = 0;

  private constructor(
    private readonly round: Round,
    private readonly ruleset: Ruleset,
    /** The orders that were really given about then. */
    private readonly recorded: Typed[],
    private readonly battle: string,
    private readonly player: User,
    private readonly umpire: User,
  ) {}

  static async open(round: Round, recording: Recording): Promise<ForkedBattle> {
    const { random, rawClient } = round;
    const { player, id } = await imported(rawClient, recording);
    const seq = chance(random, 10) ? 3 : 3 + random.below(recording.entries.length - 10);
    const dice = random.pick(['server', 'server', 'typed']);
    round.target = `${recording.name} from entry ${seq}, ${dice} dice`;
    const { battle, umpire } = await player.withUmpire(`POST /battles/${id}/forks`, { seq, dice });
    const recorded = recording.entries.slice(seq, seq + 12).map(({ order }) => order);
    return new ForkedBattle(round, recording.ruleset, recorded, battle, player, umpire);
  }

  async play(): Promise<void> {
    const { round, player, ruleset, battle } = this;
    let position = await positionOf(player, ruleset, battle, 'blue');
    while (position && !round.isOver) {
      if (await this.attempt(position)) position = await positionOf(player, ruleset, battle, position.side);
    }
    if ((await player.rest<{ phase: string }>(`GET /battles/${battle}`)).phase !== 'closed')
      await this.end(position);
    await readBattleBack(player, battle);
  }

  private async end(position: Position | undefined): Promise<void> {
    const route = `POST /battles/${this.battle}/orders`;
    const order = { type: 'EndBattle', verdict: 'asItStands' };
    if (position) await this.umpire.rest(route, { order, reason: 'Sample', idempotencyKey: 'end' });
    // On a real table a result stands once both sides confirm it.
    for (const seat of SIDES) {
      const input = { order: { type: 'ConfirmResult' }, seat, idempotencyKey: seat };
      await this.round.rawClient.send(rest(this.player.token, route, input));
    }
  }

  private orderFor(random: Random, position: Position): { order: Typed; isUmpire?: boolean } {
    const { ids, question } = position;
    const invent = INVENTORS.get(this.ruleset.id);
    const kind = random.below(100);
    if (kind < 10) return { order: invent?.correction(random, ids) as Typed, isUmpire: true };
    if (kind < 13) return { order: inventCommon(random, ids) as Typed };
    if (question && kind < 70) return { order: { type: 'Answer', ...absurdAnswer(random, question) } };
    if (kind < 40) return { order: invent?.order(random, ids) as Typed };
    const good = random.pick(
      kind < 75 && position.candidates.length > 0 ? position.candidates : this.recorded,
    );
    return { order: mutated(random, good, [...ids, ...wordsIn(good)]) };
  }

  /** True if the battle has moved on. */
  private async attempt(position: Position): Promise<boolean> {
    const { round } = this;
    const { random } = round;
    const { order, isUmpire = chance(random, 1) } = this.orderFor(random, position);
    if (ENDINGS.includes(order.type) && chance(random, 95)) return false;
    const { token } = isUmpire ? this.umpire : this.player;
    if (chance(random, 6)) {
      await round.attempt(
        rest(token, `POST /battles/${this.battle}/odds${isUmpire ? '' : `?viewer=${position.side}`}`, {
          order,
        }),
      );
      return false;
    }
    const seat = chance(random, 93) ? position.side : random.pick(SIDES);
    let input: Fields = {
      order,
      idempotencyKey: String(++this.keys),
      ...(isUmpire ? { reason: 'Sample' } : { seat }),
    };
    if (chance(random, 8))
      input = mutated(random, { ...input, expectedSeq: position.state.seq }, position.ids);
    for (const answers = []; ;) {
      const { isAccepted, body } = await round.attempt<{ question?: Question } | undefined>(
        this.requestFor(token, input),
      );
      if (!body?.question || round.isOver) return isAccepted;
      answers.push(absurdAnswer(random, body.question));
      input = { ...input, answers };
    }
  }

  private requestFor(token: string, input: Fields): Request {
    const { random } = this.round;
    const order = input['order'] as Typed | undefined;
    if (typeof order?.type === 'string' && chance(random, 20)) {
      const variables = { battle: this.battle, input: { ...input, order: orderInput(this.ruleset, order) } };
      return graphql(token, { query: GIVE_ORDER, variables });
    }
    const body = JSON.stringify(input);
    return rest(
      token,
      `POST /battles/${this.battle}/orders`,
      chance(random, 3) ? garbled(random, body) : body,
    );
  }
}

function ordersOn(name: string, isReal: boolean, inputs: number): Family {
  return {
    name,
    inputs,
    inputsPerRound: 300,
    leastDeep: 0.35,
    async play(round) {
      const fitting = recordings().filter((each) => each.name.includes('tabletop') === isReal);
      const ofGame = fitting.filter(({ ruleset }) => ruleset === RULESETS[round.number % RULESETS.length]);
      await (await ForkedBattle.open(round, round.random.pick(ofGame))).play();
    },
  };
}

export const mappedOrders = ordersOn('orders on a map', false, 27_000);
export const realTableOrders = ordersOn('orders on a real table', true, 18_000);
