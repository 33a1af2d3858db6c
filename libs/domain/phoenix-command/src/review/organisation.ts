import { findById, type Organisation } from '@sandtable/battle';
import { ancestorsOf } from '../rules/chain-of-command';
import type { PhoenixCommand } from '../ruleset';
import { figureOf } from '../state/state';

export const organisation: Organisation<PhoenixCommand> = {
  formations: ({ formations }) => formations.map(({ id, side, name }) => ({ id, side, name })),
  groupsOf(known, id) {
    const team = findById(known.figures, id)?.team;
    if (team) return [team, ...ancestorsOf(known, team)];
    return findById(known.units, id) ? ancestorsOf(known, id) : [];
  },
  teamOf: ({ figures }, id) => findById(figures, id)?.team,
  actsWith: (state, figure) => figureOf(state, figure).unit,
};
