import { refuse, type Refusal } from '../contract/refusal';
import type { Side } from '../contract/seats';
import type { Battle } from '../log/battle';
import type { Decision } from './agreements';

/** At a real table a reaction is given out of turn, and measuring and rolling for it take time. */
export function callReaction(battle: Battle, side: Side): Decision {
  if (battle.setup.table !== 'real')
    return refuse('needs-a-real-table', 'real-tables', 'On a map, you are asked whenever you may react.');
  if (battle.waitingFor.includes(side))
    return refuse('already-awaited', 'real-tables', 'Play is already waiting for you.');
  if (battle.position.suspended)
    return refuse('question-open', 'real-tables', 'A question must first be answered.');
  return whileReacting(battle, side) ?? [{ type: 'ReactionCalled', side }];
}

export function withdrawReaction(battle: Battle, side: Side): Decision {
  return battle.reacting === side
    ? [{ type: 'ReactionWithdrawn', side }]
    : refuse('no-reaction', 'real-tables', 'You have not called a reaction.');
}

export function whileReacting({ reacting, setup }: Battle, side: Side): Refusal | undefined {
  if (!reacting || reacting === side) return undefined;
  const { name } = setup.scenario.sides[reacting];
  return refuse('reaction-under-way', 'real-tables', `${name} is reacting. Wait until they have finished.`);
}
