import { counted } from '@sandtable/battle';
import { budgetOf } from '../rules/allowance';
import type { Section } from '../rules/refusals';
import type { EventOf, GroupEvent } from '../schemas/events';
import { namesOf, roughly, routine, notable, type Narrators } from './phrases';

const MOVES = ['to fire', 'to move and fire', 'to make a double move', 'to make a triple move'];

const MANNERS: Record<EventOf<'UnitMoved'>['manner'], [Section, string]> = {
  advance: ['moving', 'moves'],
  disengage: ['disengaging', 'pulls back'],
  forcedBack: ['reaction-checks', 'is forced back'],
  breakOff: ['special-rules', 'breaks off and reverses'],
  scoot: ['special-rules', 'scoots back'],
};

export const narrateGroups: Narrators<GroupEvent> = {
  ReservesEntered: ({ side, units }, names) =>
    notable('reserves', `${names.side(side)} brings on ${namesOf(names, units)}.`, units),
  GroupActivated({ side, order, units, moves, roll, allowance }, names) {
    const task = order === 'disengage' ? 'to disengage' : MOVES[moves];
    const reach = allowance ? `: up to ${roughly(budgetOf(allowance))}` : '';
    const sentence = `${names.side(side)} orders ${namesOf(names, units) || 'unseen units'} ${task}${reach}.`;
    return notable(order === 'disengage' ? 'disengaging' : 'command-groups', sentence, units, [roll]);
  },
  MoveDeclared: ({ unit, scooting, limit }, names) =>
    limit === null
      ? routine('moving', `${names.of(unit)} sets off.`, [unit])
      : notable(
          'moving',
          `${names.of(unit)} ${limit === 0 ? 'pivots' : `${scooting ? 'scoots back' : 'moves up to'} ${roughly(limit)}`}.`,
          [unit],
        ),
  UnitMoved({ unit, manner, distance }, names) {
    const [section, verb] = MANNERS[manner];
    if (distance > 0) return notable(section, `${names.of(unit)} ${verb} ${roughly(distance)}.`, [unit]);
    return notable(
      section,
      `${names.of(unit)} ${manner === 'advance' ? 'pivots' : 'has no room to fall back'}.`,
      [unit],
    );
  },
  RetreatRolled: ({ unit, roll }, names) =>
    routine('moving', `${names.of(unit)} rolls for the distance.`, [unit], [roll]),
  MoveHalted: ({ unit, by }, names) =>
    by === 'fire'
      ? routine('opportunity-fire', `Fire ends the move of ${names.of(unit)}.`, [unit])
      : notable('hidden-units', `${names.of(unit)} runs into the enemy, and stops.`, [unit]),
  ActivationEnded: ({ side, unfired }, names) =>
    routine(
      'command-groups',
      `${names.side(side)} is done with the group${unfired.length > 0 ? `; ${namesOf(names, unfired)} did not fire` : ''}.`,
      unfired,
    ),
  GroupRallied: ({ side, units }, names) =>
    notable('rallying', `${names.side(side)} rallies ${namesOf(names, units) || 'unseen units'}.`, units),
  UnitRallied: ({ unit, roll, opposed, removed }, names) =>
    notable(
      'rallying',
      `${names.of(unit)} ${removed > 0 ? `sheds ${counted(removed, 'Disruption Point')}` : 'fails to rally'}.`,
      [unit],
      [roll, opposed],
    ),
  SuppressionRemoved: ({ unit }, names) =>
    notable('suppression', `${names.of(unit)} is no longer suppressed.`, [unit]),
};
