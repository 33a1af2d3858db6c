import type { EnumGlossary } from '@sandtable/server-platform';

/** The enums of battles in any game, and of their reviews. */
export const BATTLE_VALUES: EnumGlossary = {
  AttackManner: {
    artillery: 'By guns off the table.',
    fire: "By fire, in the attacker's own move.",
    melee: 'Hand to hand.',
    reaction: "By fire, in the enemy's move.",
  },
  BaseShape: {
    rectangle: 'A rectangular base or hull.',
    round: 'A round base.',
  },
  BattlePhase: {
    seating: 'Waiting for players.',
    playing: 'Under way.',
    decided: 'Waiting for the result to be confirmed.',
    closed: 'Over for good.',
  },
  CoachingStatus: {
    none: 'Nobody has asked for it, or its run was lost. Ask for it.',
    working: 'Waiting for its turn, or under way.',
    done: 'Worked out, and kept.',
    failed: 'It could not be worked out. Asking again begins it again.',
  },
  CombatantCondition: {
    sound: 'Fit to fight.',
    shaken: 'Hampered, but still in the fight.',
    broken: 'On the table, but not fighting.',
    lost: 'Out of the battle.',
  },
  CombatantRole: {
    model: 'One vehicle or figure.',
    support: 'Something off the table, such as a battery.',
    team: 'Several models that act together.',
  },
  DiceKind: {
    server: 'The server rolls them.',
    typed: 'The players roll real dice, and type the faces in.',
  },
  Die: {
    d6: 'Six faces, 1 to 6.',
    d10: 'Ten faces, 0 to 9.',
  },
  Edge: {
    north: 'The top of the map.',
    east: 'The right of the map.',
    south: 'The bottom of the map.',
    west: 'The left of the map.',
  },
  EventKind: {
    command: 'Gaining or spending the means to give orders.',
    fire: 'Shooting and other attacks.',
    loss: 'A casualty.',
    morale: 'Morale lost or regained.',
    movement: 'A move.',
    objective: 'Objectives and the score.',
    referee: 'Seats, take-backs, draws, clocks and the umpire.',
    sequence: 'Turns and their phases.',
    sighting: 'A hidden unit being found.',
  },
  HolderKind: {
    bot: 'A bot.',
    open: 'Nobody yet: it waits for its invitation to be claimed.',
    person: 'A guest or an account.',
    reserved: "Nobody yet: it is kept for a competition's player.",
  },
  IncidentKind: {
    objective: 'An objective was taken.',
    rallied: 'Morale was regained.',
    shaken: 'Morale was lost.',
  },
  MissedChanceKind: {
    command: 'Command resources were left unspent.',
    shot: 'A shot was not taken.',
  },
  MistakeSource: {
    battleFile: 'A battle file.',
    clubFile: "A club's exported file.",
    options: "A scenario's options.",
    pack: 'A table pack.',
    scenario: 'A scenario.',
    sheet: 'A spreadsheet.',
  },
  OptionKind: {
    boolean: 'True or false.',
    choice: 'One of a list of words.',
    number: 'A number.',
    text: 'Any text.',
  },
  PlannedHolder: {
    bot: 'A bot.',
    invitation: 'Whoever claims the invitation.',
    me: 'The caller.',
  },
  ReportFormat: {
    csv: 'Every event, for a spreadsheet.',
    html: 'A page for printing.',
    md: 'Markdown for a forum.',
  },
  ReportLinks: {
    none: 'No links.',
    spectator: "Links with the spectator key, to the battle's moments.",
  },
  SeatChange: {
    handedOver: "By its holder's link.",
    offeredAgain: "By the creator's or the umpire's offer, which its holder did not contest.",
    entrantKey: "By its player's key to a competition.",
    signedIn: 'To the account that its guest signed in to.',
    recovered: "To another browser, by its guest's recovery link.",
    withdrawn: "To nobody: the competition's key by which it was taken has ended.",
    shared: 'Its holder keeps it, and lets their opponent play it too, so that one phone serves both.',
    unshared: 'Its holder has it to themselves again.',
  },
  RequestKind: {
    draw: 'To end the battle as a draw.',
    takeBack: 'To undo an order.',
  },
  RollKind: {
    attack: 'To hit or to harm.',
    command: 'To gain or to use command.',
    defence: 'To withstand an attack.',
    morale: 'To keep or to regain morale.',
  },
  RollReading: {
    successes: 'Each die is tested against a target number.',
    total: 'The faces are read as a number.',
  },
  RollTest: {
    atLeast: 'It succeeds on the target number or more.',
    atMost: 'It succeeds on the target number or less.',
    below: 'It succeeds on less than the target number.',
    none: 'There is no target number.',
  },
  Seat: {
    blue: "The blue side's player.",
    red: "The red side's player.",
    umpire: 'The umpire, who sees everything.',
  },
  Side: {
    blue: 'The blue army.',
    red: 'The red army.',
  },
  StoryOmission: {
    routine: 'Leave out the bookkeeping.',
    undone: 'Leave out what was taken back.',
    both: 'Leave out the bookkeeping and what was taken back.',
  },
  TableKind: {
    mapped: 'Sandtable measures, on its map.',
    real: 'The players measure, on their own table.',
  },
  TerrainKind: {
    broken: 'An area of broken ground.',
    building: 'The area of a building.',
    field: 'An area of crops.',
    hedge: 'A line of hedge.',
    hill: 'An area of high ground.',
    lowWall: 'A line of low wall.',
    road: 'A line of road.',
    wall: 'A line of high wall.',
    water: 'An area of water.',
    woods: 'An area of trees.',
  },
  TimeCall: {
    afterTurn: 'When the current turn ends.',
    now: 'At once.',
  },
  TurningPointCause: {
    plan: 'Ordinary dice would have done as much.',
    both: 'Good dice helped.',
    dice: 'It took rare dice.',
  },
  VerificationLevel: {
    verified: 'The chain, every die, every order and the result were checked.',
    partlyVerified:
      "As `verified`, but it rests on what the players declared, or on a fork's starting position.",
    unverified: 'Only the chain and the dice were checked: its rules could not be run again.',
  },
  Verdict: {
    asItStands: 'Whoever leads on the score.',
    blue: 'The blue side.',
    draw: 'Neither side.',
    red: 'The red side.',
  },
  Viewer: {
    blue: 'What the blue side knows.',
    red: 'What the red side knows.',
    spectator: 'What both sides know.',
    umpire: 'Everything.',
  },
};
