import { counted, listed } from '@sandtable/battle';
import type { BookkeepingEvent, EventOf, TurnEvent } from '../schemas/events';
import { dice, namesOf, roughly, routine, notable, type Narrators } from './phrases';

function payment({ fromChain, fromPool, staffOrders }: EventOf<'CommandSpent'>): string {
  const parts = [
    fromChain.length > 0 && dice(fromChain.length),
    fromPool.length > 0 && counted(fromPool.length, 'wild die', 'wild dice'),
    staffOrders > 0 && counted(staffOrders, 'Staff Order'),
  ];
  return listed(parts.filter((part) => part !== false));
}

export const narrateTurn: Narrators<TurnEvent> = {
  ArmiesMustered: ({ morale }, names) =>
    notable(
      'army-morale',
      `Army Morale is ${morale.blue} for ${names.side('blue')} and ${morale.red} for ${names.side('red')}.`,
    ),
  Deployed: ({ side, hidden }, names) =>
    notable(
      'deployment',
      `${names.side(side)} deploys${hidden.length > 0 ? `, with ${namesOf(names, hidden)} hidden` : ''}.`,
      hidden,
    ),
  BattleJoined: () => routine('deployment', 'Both sides are in position.'),
  TurnBegan: ({ turn }) => routine('command-dice', `Turn ${turn} begins.`),
  CommandRolled: ({ side, roll, failed }, names) =>
    notable(
      'command-dice',
      `${names.side(side)} rolls its Command Dice${failed ? ': a Command Failure' : ''}.`,
      [],
      [roll],
    ),
  CommandTied: () => notable('command-dice', 'The rolls are tied, and both sides roll again.'),
  WildDiceGained: ({ side, dice: gained }, names) =>
    notable(
      'wild-dice',
      `${names.side(side)} takes the enemy's 1s as ${counted(gained, 'wild die', 'wild dice')}.`,
    ),
  InitiativeSettled: ({ first }, names) =>
    notable(
      'command-dice',
      first ? `${names.side(first)} goes first.` : 'Both commands have failed, and the turn is lost.',
    ),
  PulseBegan: ({ side, number }, names) =>
    routine('command-pulses', `Pulse ${number} belongs to ${names.side(side)}.`),
  LogisticsEnded: ({ side }, names) =>
    routine('artillery-and-smoke', `${names.side(side)} ends its Logistics Phase.`),
  ChainPlayed: ({ side, dice: chain }, names) =>
    routine(
      'command-pulses',
      chain.length > 0
        ? `${names.side(side)} plays the chain ${chain.join('-')}.`
        : `${names.side(side)} has no dice to play.`,
    ),
  CommandSpent: (event, names) =>
    routine('command-pulses', `${names.side(event.side)} spends ${payment(event)} on ${event.purpose}.`),
  StaffRestocked: ({ side, gained, instant }, names) =>
    notable(
      'staff-orders',
      `${names.side(side)} gains ${counted(gained, 'Staff Order')}, for use ${instant ? 'at once' : 'from next turn'}.`,
    ),
  StaffOrdersLapsed: ({ side, lost }, names) =>
    notable(
      'staff-orders',
      `${names.side(side)} loses ${counted(lost, 'instant Staff Order')} that it has no room to store.`,
    ),
  PulseEnded: ({ side, discarded, passed }, names) =>
    routine(
      'command-pulses',
      `${names.side(side)} ends its pulse${passed ? ' and passes for the turn' : ''}${discarded.length > 0 ? `, and discards ${dice(discarded.length)}` : ''}.`,
    ),
  ObjectiveTaken: ({ side, objective }, names) =>
    notable('victory', `${names.of(objective)} falls to ${names.side(side)}.`),
  TurnEnded: ({ turn }) => routine('command-pulses', `Turn ${turn} ends, and fire markers come off.`),
  GameEnded: () => routine('victory', 'The fighting is over.'),
};

const POLICY_WORDS = {
  ask: 'wants to be asked before each Reaction Check',
  never: 'will add no dice to Reaction Checks',
  wildDice: 'will add wild dice to Reaction Checks',
  everything: 'will add wild dice and Staff Orders to Reaction Checks',
};

export const narrateBookkeeping: Narrators<BookkeepingEvent> = {
  StandingOrderSet({ units, order: { mode, within } }, names) {
    const words = {
      ask: 'ask before firing',
      never: 'hold fire',
      within: `fire within ${roughly(within ?? 0)}`,
      killZone: 'fire into a kill zone',
    };
    return routine('standing-orders', `Standing order for ${namesOf(names, units)}: ${words[mode]}.`, units);
  },
  BonusPolicySet: ({ side, policy }, names) =>
    routine('standing-orders', `${names.side(side)} ${POLICY_WORDS[policy]}.`),
  UnitPlaced: ({ unit }, names) => notable('umpires', `The umpire moves ${names.of(unit)}.`, [unit]),
  MarkersSet({ unit, disruption, suppressed, fired }, names) {
    const markers = [
      counted(disruption, 'Disruption Point'),
      suppressed ? 'suppression' : 'no suppression',
      fired ? 'a fire marker' : 'no fire marker',
    ];
    return notable('umpires', `The umpire leaves ${names.of(unit)} with ${listed(markers)}.`, [unit]);
  },
  HeadquartersSet: ({ side, morale, staffOrders }, names) =>
    notable(
      'umpires',
      `The umpire leaves ${names.side(side)} with an Army Morale of ${morale}, and ${counted(staffOrders, 'Staff Order')}.`,
    ),
};
