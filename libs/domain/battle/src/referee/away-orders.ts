// Play over days. While one side moves, the other's away orders answer the small decisions that would stop it.
import { isRefusal, refuse, type Refusal } from '../contract/refusal';
import { ASK, type AwayChoice, type Matter } from '../contract/away-orders';
import type { Game, Ruleset } from '../contract/ruleset';
import { opponentOf, type Side } from '../contract/seats';
import type { OfType, Typed } from '../contract/shapes';
import { listed } from '../audience/words';
import type { Battle } from '../log/battle';
import { idsOf } from '../support/lists';
import type { Decision } from './agreements';
import type { LoggedEvent } from './events';
import type { CommonOrder } from './orders';

/** After this many answers in one entry the player is asked, so that a huge scenario cannot make one order slow. */
const MOST_ANSWERS = 100;

type World<G extends Game> = Parameters<Ruleset<G>['decide']>[3];

export function choicesOf<G extends Game>(matter: Matter<G>): AwayChoice<G>[] {
  return [...matter.choices, ASK];
}

/** What a side has chosen in a matter: the first choice, until it says otherwise. */
export function choiceIn<G extends Game>(battle: Battle, side: Side, matter: Matter<G>): AwayChoice<G> {
  const chosen = battle.awayOrders[side][matter.id];
  return choicesOf(matter).find(({ id }) => chosen === undefined || id === chosen) ?? ASK;
}

export function setAwayOrder(
  { awayOrders = [] }: Ruleset,
  battle: Battle,
  side: Side,
  { matter, choice }: OfType<CommonOrder, 'SetAwayOrder'>,
): Decision {
  const no = (code: string, message: string): Refusal => refuse(code, 'correspondence', message);
  if (!battle.setup.correspondence || awayOrders.length === 0)
    return no('not-correspondence', 'Only a correspondence battle has away orders.');
  const found = awayOrders.find(({ id }) => id === matter);
  if (!found) return no('no-such-matter', `The matter must be ${listed(idsOf(awayOrders), 'or')}.`);
  const choices = idsOf(choicesOf(found));
  if (!choices.includes(choice))
    return no('no-such-choice', `The choice for ${matter} must be ${listed(choices, 'or')}.`);
  return [{ type: 'AwayOrderSet', side, matter, choice }];
}

/** The first legal answer that a side's away orders give, from its own view alone. */
function followed<G extends Game>(
  ruleset: Ruleset<G>,
  battle: Battle<G>,
  state: G['state'],
  side: Side,
  world: World<G>,
): { matter: string; events: G['event'][] } | undefined {
  const prompt = ruleset.prompts(state).find(({ seat, required }) => seat === side && required);
  if (!prompt) return undefined;
  const view = ruleset.view(state, side);
  for (const matter of ruleset.awayOrders ?? []) {
    for (const order of choiceIn(battle, side, matter).answers(view, prompt)) {
      const events = ruleset.decide(state, side, order, world);
      if (!isRefusal(events)) return { matter: matter.id, events };
    }
  }
  return undefined;
}

/**
 * The game's `decide`, and then whatever the opponent's away orders answer. A side is away only if the battle was not
 * waiting for it, so a decision that has once come to a player stays theirs.
 */
export function decideWithAwayOrders<G extends Game>(
  ruleset: Ruleset<G>,
  battle: Battle<G>,
  { side, order }: { side: Side; order: G['order'] },
  world: World<G>,
): Typed[] | Refusal {
  const away = opponentOf(side);
  const own = ruleset.decide(battle.position.game, side, order, world);
  if (isRefusal(own) || !battle.setup.correspondence || battle.waitingFor.includes(away)) return own;

  const after = (state: G['state'], events: G['event'][]): G['state'] =>
    events.reduce((now, event) => ruleset.evolve(now, event), state);
  const all: Typed[] = [...own];
  let state = after(battle.position.game, own);
  for (let given = 0; given < MOST_ANSWERS; given++) {
    const answer = followed(ruleset, battle, state, away, world);
    if (!answer) break;
    const mark: LoggedEvent = { type: 'AwayOrderFollowed', side: away, matter: answer.matter };
    all.push(mark, ...answer.events);
    state = after(state, answer.events);
  }
  return all;
}
