import type { Fact, Reviewing } from '../contract/review';
import { bySide, opponentOf, SIDES } from '../contract/seats';
import { rolled } from '../dice/worth';
import type { Duel } from './duel';

const AIM = 'Aim dice';

const hitsLeft = ({ hits, toWin }: Duel['state']) => bySide((side) => Math.max(0, toWin - hits[side]));

/** Each side is one duellist, whose id is its side. */
export const duelReview: Reviewing<Duel> = {
  credit: 'A game for testing.',
  model: 'duellist',
  forces: (view) =>
    SIDES.map((side) => ({
      id: side,
      side,
      name: `the ${side} duellist`,
      role: 'model',
      team: null,
      profile: 'Duellist',
      ...(view[`${side}Hits`] > 0
        ? { condition: 'shaken', status: 'hit' }
        : { condition: 'sound', status: '' }),
    })),
  sketch: () => null,
  topic: ({ type, side }) =>
    type === 'Shot'
      ? { kind: 'fire', about: [side, opponentOf(side)] }
      : { kind: type === 'Aimed' ? 'command' : 'referee', about: [side] },
  facts(event, { before, after }) {
    const { side } = event;
    if (event.type === 'Healed') return [];
    if (event.type === 'Aimed') return [{ type: 'Resource', side, name: AIM, gained: 1 }];
    const { roll, save, hits } = event;
    const target = opponentOf(side);
    const victim = { side: target, piece: target, at: null };
    const edges = before.aim > 0 ? ['after taking aim'] : [];
    const facts: Fact[] = [
      { type: 'Resource', side, name: AIM, spent: before.aim },
      { type: 'Attacked', side, by: side, target, from: null, to: null, manner: 'fire', roll, edges },
      rolled(roll, 'attack'),
      rolled(save, 'defence'),
    ];
    if (hits > 0)
      facts.push({ type: 'Harmed', ...victim, by: side, harm: hits / after.toWin, effect: 'hit' });
    if (hitsLeft(after)[target] === 0) facts.push({ type: 'Lost', ...victim, cause: 'shot', violent: true });
    return facts;
  },
  measures: (state) => [
    { name: 'Hits to spare', ...hitsLeft(state) },
    { name: 'Hits taken', ...state.hits },
  ],
  resources: ({ aim, turn }) => [{ name: AIM, ...bySide((side) => (side === turn ? aim : 0)) }],
  prospects: (state) => bySide((side) => hitsLeft(state)[side] / state.toWin),
};
