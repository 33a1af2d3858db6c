import type { EnumGlossary } from './enum-values';

/** The enums of the server, its clubs and their competitions. */
export const CLUB_VALUES: EnumGlossary = {
  BracketDecision: {
    bye: "There was no opponent.",
    forfeit: "A player forfeited.",
    play: "The game was won.",
    seed: "It was drawn and level on victory points, so the higher seed goes on.",
    victoryPoints: "It was drawn, so the player with more victory points goes on.",
  },
  ClubRole: {
    member: "Plays.",
    organiser: "Also runs competitions.",
    owner: "Also runs the club.",
  },
  ClubTable: {
    audit: "Who did what.",
    ratings: "The players' ratings.",
    roster: "The players.",
    winRates: "How the sides of each scenario fare.",
  },
  CompetitionFormat: {
    knockout: "The loser of each match is out.",
    ladder: "Players challenge those above them.",
    league: "A round robin in each division, over weeks.",
    roundRobin: "Everybody plays everybody.",
    swiss: "Each round pairs players with like scores.",
  },
  CompetitionStage: {
    main: "The competition's own format.",
    cut: "The knockout that follows a Swiss.",
  },
  CompetitionStatus: {
    draft: "Seen by organisers only.",
    open: "Open for sign-up.",
    running: "A round has been published.",
    finished: "Over.",
  },
  CompetitionTable: {
    entrants: "Who has entered.",
    pairings: "Who plays whom.",
    results: "The games' results.",
    standings: "The players in order.",
  },
  Corner: {
    first: "The player named first, who is blue in a battle.",
    second: "The player named second, who is red in a battle.",
  },
  DivisionMovement: {
    promoted: "Up a division.",
    relegated: "Down a division.",
  },
  GameOutcome: {
    bothForfeited: "Both players forfeited.",
    draw: "It was drawn.",
    firstForfeited: "The first player forfeited.",
    firstWon: "The first player won.",
    secondForfeited: "The second player forfeited.",
    secondWon: "The second player won.",
  },
  GameStatus: {
    bye: "There is no opponent.",
    disputed: "The opponent disagrees with the report, and an organiser must rule.",
    final: "The result counts.",
    pending: "There is no result yet.",
    reported: "One player has reported, and the other has yet to agree.",
  },
  GameTask: {
    answerChallenge: "Accept or decline a challenge.",
    confirm: "Confirm or dispute the opponent's report.",
    play: "Play the game.",
    takeSeat: "Take a seat in the game's battle.",
    wait: "Wait for the opponent or an organiser.",
  },
  HealthDatabase: {
    embedded: "The one inside Sandtable.",
    server: "The one at `DATABASE_URL`.",
  },
  LadderMove: {
    leapfrog: "The winner takes the loser's place, and those between move down one.",
    swap: "The two change places.",
  },
  LinkPurpose: {
    administrator: "It makes its reader an administrator.",
    claim: "It gives its reader a place on a roster.",
    invitation: "It makes its reader a member of a club.",
    reset: "It sets a new password.",
    signUp: "It makes an account.",
  },
  PairingWarningKind: {
    bracket: "The games do not follow the knockout's bracket.",
    clubMates: "Two players of one club meet.",
    field: "A player is left out, paired twice, or paired where he does not belong.",
    rematch: "Two players meet again.",
    repeatBye: "A player has another bye.",
    repeatTable: "A player is at a table that he has had before.",
    sameSide: "Both players bring the same side.",
    scoreGap: "The two players are far apart in points.",
    setUp: "The settings do not suit the number of players.",
    sideBalance: "A player has one side much more often than the other.",
  },
  ResultSource: {
    battle: "The battle's own result.",
    deadline: "The round's deadline passed.",
    drop: "A player had left the competition.",
    organiser: "An organiser entered it.",
    players: "The players themselves.",
  },
  RoundStatus: {
    draft: "Seen by organisers only.",
    published: "Being played.",
    complete: "Every result is in.",
  },
  Seeding: {
    entry: "In the order that they entered.",
    random: "By lot.",
    rating: "The best rated first.",
  },
  SheetRowAction: {
    add: "It adds something new.",
    change: "It changes something that is there.",
    none: "It agrees with what is there.",
    problem: "It has a mistake.",
  },
  TieBreak: {
    buchholz: "The sum of the opponents' points.",
    headToHead: "The games among those who are level, if they have all met.",
    sonnebornBerger: "The points of opponents beaten, and half the points of those drawn with.",
    strengthOfSchedule: "The mean of the opponents' points for each round.",
    victoryPoints: "Victory points from the games.",
  },
  TimerAction: {
    pause: "Stop it, keeping the time left.",
    reset: "Go back to the full length.",
    start: "Start it, or let it go on.",
  },
  TokenKind: {
    club: "It acts for a club.",
    person: "It acts for an account.",
    seat: "It plays one seat of one battle.",
  },
  TokenScope: {
    organise: "Run competitions and the roster.",
    play: "Act from its holder's seats, and see their secrets.",
    read: "Read as a spectator and a plain member.",
    webhooks: "Manage webhooks.",
  },
  Visibility: {
    club: "The club's members.",
    private: "Only its players and the club's organisers.",
    public: "Anybody.",
  },
};
