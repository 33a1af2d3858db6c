import type { EnumGlossary } from '@sandtable/server-platform';

/** The enums of Combat HQ: Armour Battles. */
export const ARMOUR_VALUES: EnumGlossary = {
  ArmourAttackKind: {
    activation: 'Direct fire by a unit of the active group.',
    artillery: "A battery's fire mission.",
    opportunity: "Opportunity fire, during the enemy's pulse.",
  },
  ArmourBonusPolicy: {
    ask: 'Ask the player each time.',
    everything: 'Add a Wild Die and a Staff Order, as far as the side has them.',
    never: 'Add nothing.',
    wildDice: 'Add a Wild Die if the side has one.',
  },
  ArmourBonusSource: {
    staffOrder: 'A Staff Order.',
    wildDie: 'A Wild Die.',
  },
  ArmourExposureCause: {
    fire: 'The unit fired.',
    move: 'The unit is moving.',
    scoot: 'The unit is falling back after a shot, by Shoot and Scoot.',
  },
  ArmourGroupOrder: {
    commitReserves: 'Come on to the table from reserve.',
    disengage: 'Fall back, without firing.',
    moveAndFire: 'Move and fire, or only fire.',
  },
  ArmourHaltCause: {
    contact: 'The unit ran into a hidden enemy.',
    fire: 'Opportunity fire stopped it.',
  },
  ArmourMissionKind: {
    artillery: 'Shells, which attack the units under them.',
    smoke: 'A smoke screen.',
  },
  ArmourMoveManner: {
    advance: 'An ordinary move.',
    breakOff: 'It used Break-Off when it was hit.',
    disengage: 'Its group was told to disengage.',
    forcedBack: 'An attack forced it back.',
    scoot: 'It used Shoot and Scoot.',
  },
  ArmourPulseStep: {
    logistics: 'The Logistics Phase, in which fire missions are adjusted.',
    chain: 'The side is choosing its chain of Command Dice.',
    orders: 'The side is spending the chain.',
    ended: 'The pulse is over.',
  },
  ArmourRangeBand: {
    short: 'Within short range.',
    effective: 'Past short range, and within effective range.',
    long: 'Past effective range, and within long range.',
    beyond: 'Out of range: the shot misses.',
  },
  ArmourReplies: {
    afterwards: 'Return fire comes once the attack is resolved.',
    never: 'It cannot be answered.',
    simultaneous: 'Return fire counts as made at the same moment.',
  },
  ArmourRevealCause: {
    fired: 'It fired.',
    moved: 'It moved.',
    shelled: 'Artillery struck it.',
    spotted: 'An enemy spotted it.',
    sprung: 'It sprang an ambush.',
  },
  ArmourSpecialRule: {
    breakOff: 'When hit by direct fire, it may fall back one move for more Reaction Dice.',
    lowProfile: 'It has one more Reaction Die against direct fire.',
    reconnaissance: 'It may join a group as a fifth member.',
    shootAndScoot: 'It may fire and then fall back one move.',
  },
  ArmourSpeed: {
    average: 'The usual move.',
    fast: 'A doubled move.',
  },
  ArmourStandingMode: {
    ask: 'Ask the player each time.',
    killZone: 'Fire at whatever enters a zone.',
    never: 'Hold fire.',
    within: 'Fire at whatever comes within a distance.',
  },
  ArmourUnitStatus: {
    dispersed: 'Out of the battle.',
    onTable: 'In play.',
    reserve: 'Waiting to come on.',
  },
};
