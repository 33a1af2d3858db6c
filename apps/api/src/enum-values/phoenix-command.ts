import type { EnumGlossary } from '@sandtable/server-platform';

/** The enums of Phoenix Command Basic Miniatures. */
export const PHOENIX_VALUES: EnumGlossary = {
  PhoenixActionKind: {
    disciplinedFire: 'Stand and fire.',
    doubleTime: 'Run, without firing.',
    melee: 'Fight hand to hand.',
    move: 'Move.',
    moveAndFire: 'Move, and fire on the way.',
    raggedFire: "Fire at the weapon's full rate, less accurately.",
    throw: 'Throw a grenade.',
  },
  PhoenixActionPurpose: {
    action: 'Their own action, paid for in Command Points.',
    interrupt: "An interrupt of the enemy's action.",
    march: 'A strategic move.',
  },
  PhoenixActionStage: {
    move: 'The figures move.',
    strike: 'They fire, throw or strike.',
    verdict: 'What they did takes effect.',
    replies: 'The enemy may answer.',
  },
  PhoenixEchelon: {
    hero: 'One figure who acts alone.',
    fireteam: 'A few figures under one leader.',
    squad: 'A formation of fireteams.',
    platoon: 'A formation of squads.',
    company: 'A formation of platoons.',
  },
  PhoenixFate: {
    executed: 'His leader shot him, in a forced rally.',
    fled: 'He ran off the table.',
    incapacitated: 'A wound put him out of the fight.',
    removed: 'The umpire removed him.',
    shotByOwnSide: 'His own men shot him, in a mutiny.',
    straggled: 'He was left too far behind his unit.',
    surrendered: 'He gave himself up.',
  },
  PhoenixFireStyle: {
    disciplined: 'Aimed, from a standstill.',
    moving: 'On the move.',
    ragged: "At the weapon's full rate, less accurately.",
  },
  PhoenixHitCause: {
    melee: 'A blow in melee.',
    shot: 'A shot aimed at him.',
    strayShot: 'A shot aimed at somebody else.',
  },
  PhoenixInjury: {
    criticalWound: 'He is incapacitated.',
    graze: 'It lowers his morale.',
    lightWound: 'It may incapacitate him, and otherwise is as a graze.',
    none: 'No harm.',
  },
  PhoenixMorale: {
    bold: 'He acts as ordered.',
    fanatic: 'He ignores grazes, and all his fire is ragged.',
    panicked: 'He runs for cover, and cannot act.',
    shaken: 'He cannot move or act, but for ragged fire.',
  },
  PhoenixMoraleReason: {
    corrected: 'The umpire changed it.',
    forcedRally: 'A leader rallied him by force.',
    injury: 'He was grazed or wounded.',
    rally: 'A leader rallied him.',
    selfRally: 'He rallied by himself.',
  },
  PhoenixMoveReason: {
    action: 'They were ordered to, in an action.',
    corrected: 'The umpire moved them.',
    flight: 'A panicked figure ran.',
    march: 'A strategic move.',
    retreat: 'A Broken unit fell back towards its Forming Up Point.',
    rout: 'A unit broke, and ran.',
    takeCover: 'They took cover from an interrupt.',
  },
  PhoenixPhase: {
    deployment: 'The sides are setting up.',
    strategicMovement: 'The part of a turn in which units march.',
    operations: 'The part of a turn in which units spend Command Points.',
    over: 'The battle has ended.',
  },
  PhoenixPointsReason: {
    action: 'They were spent on an action.',
    banked: 'The unit accumulated them.',
    corrected: 'The umpire changed them.',
    lost: 'They were lost unspent.',
    organisation: 'They were spent on a change of organisation.',
  },
  PhoenixRevealReason: {
    attacking: 'It attacked.',
    harmed: 'It was hit, or caught in a blast.',
    spotted: 'An enemy spotted it.',
  },
  PhoenixSurrenderRule: {
    inCover: "On reaching cover, as the rules' text has it.",
    withoutCover: 'When he has no cover to run to.',
  },
  PhoenixTrigger: {
    ask: 'Ask the player each time.',
    killZone: 'Interrupt whatever enters a zone.',
    never: 'Do not interrupt.',
    within: 'Interrupt whatever comes within a distance.',
  },
  PhoenixUnitMorale: {
    bold: 'It acts as ordered.',
    broken: 'It has routed, and retreats until it is steadied.',
    shaken: 'Its leader must steady it before it acts.',
  },
  PhoenixUnitMoraleReason: {
    corrected: 'The umpire changed it.',
    figures: 'Too many of its figures are Shaken or Panicked.',
    leaderless: "Nobody could take its leader's place.",
    mutiny: 'Its men turned on their leader.',
    steadied: 'A leader steadied it.',
  },
  PhoenixUnitStatus: {
    eliminated: 'It has nobody left.',
    inPlay: 'It acts by itself.',
    merged: 'It acts as part of a formation.',
  },
};
