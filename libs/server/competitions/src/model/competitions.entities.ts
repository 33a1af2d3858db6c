import type { TimeCall } from '@sandtable/battle';
import type { Army, GameSide, Result, Scorecard, Settings, Stage } from '@sandtable/competition';
import type { Visibility } from '@sandtable/server-identity';
import { Column, Entity, PrimaryColumn } from 'typeorm';
import type { CompetitionStatus, ResultSource } from './common.shapes';
import type { Plan, RoundScenario } from './plan.shapes';

/** How the games are arranged and played. */
export interface Arrangements extends Pick<
  Plan,
  | 'createBattles'
  | 'table'
  | 'dice'
  | 'clock'
  | 'tables'
  | 'roundMinutes'
  | 'maxEntrants'
  | 'autoAdvance'
  | 'rated'
  | 'doubles'
  | 'timeZone'
> {
  scenarios: RoundScenario[];
  correspondence?: boolean;
  registration?: Plan['registration'];
  entryOpensAt?: number | null;
  entryClosesAt?: number | null;
  missions?: Plan['missions'];
  lists?: Plan['lists'];
  /** An organiser has revealed the army lists, whichever moment was planned. */
  listsRevealed?: boolean;
  /** In the sample club, bots play for the entrants. */
  playedByBots?: boolean;
  /** A league that publishes its own weeks has found no other to pair. */
  weeksEnded?: boolean;
  /** The deadlines that league weeks were given before they were paired, by round. */
  weekDeadlines?: Record<string, number>;
}

@Entity('competition')
export class CompetitionRow {
  @PrimaryColumn('uuid') id!: string;
  @Column('uuid', { name: 'club_id' }) clubId!: string;
  @Column('timestamptz', { name: 'created_at' }) createdAt!: Date;
  /** Goes up with each change to it, its entrants, its rounds or its games. */
  @Column('integer') version!: number;
  @Column('text') name!: string;
  @Column('text') description!: string;
  @Column('text') venue!: string;
  @Column('timestamptz', { name: 'starts_at', nullable: true }) startsAt!: Date | null;
  @Column('text') visibility!: Visibility;
  @Column('text') ruleset!: string;
  @Column('text') status!: CompetitionStatus;
  @Column('json') settings!: Settings;
  @Column('json') arrangements!: Arrangements;
  @Column('integer') seed!: number;
  @Column('boolean', { name: 'check_in_open' }) checkInOpen!: boolean;
  /** Whether the hall's link gives out names. It follows check-in, and an organiser can set it. */
  @Column('boolean', { name: 'claims_open' }) claimsOpen!: boolean;
  /** Whether an organiser has made the secret scores public before the finish. */
  @Column('boolean', { name: 'scores_shown', nullable: true }) scoresShown?: boolean | null;
  /** The latest round when totals of votes were first public. They rest on no later one. */
  @Column('integer', { name: 'voting_closed_after', nullable: true }) votingClosedAfter?: number | null;
  /** Signs its keys, and is shown to nobody. */
  @Column('text') secret!: string;
  /** These two go into the signatures of the hall's keys and the widgets', so a new one ends those keys. */
  @Column('text', { name: 'hall_key' }) hallKey!: string;
  @Column('text', { name: 'widget_key' }) widgetKey!: string;
  /**
   * Of a competition from 0.1.0, whose links hold `hallKey` or an entrant's `key` unsigned: those who could have
   * seen them. Such links work while all of these still organise.
   */
  @Column('uuid', { name: 'plain_key_holders', array: true, nullable: true }) plainKeyHolders!:
    string[] | null;
}

/** A copy of an organiser's saved scenario, which they may since have changed or deleted. */
@Entity('competition_scenario')
export class CompetitionScenarioRow {
  @PrimaryColumn('uuid', { name: 'competition_id' }) competitionId!: string;
  @PrimaryColumn('text', { name: 'saved_id' }) savedId!: string;
  @Column('text') text!: string;
  @Column('text', { nullable: true }) pack!: string | null;
}

/** A name that a browser has taken by the hall's link. */
export interface HallClaim {
  id: string;
  keyHash: string;
  /** A hash of what tells that browser from others. */
  claimant: string;
  /** Such as "Safari on iOS". */
  browser: string;
  at: number;
  /** The API token that made it, or that got the hall's link. It ends with that token. */
  tokenId?: string;
}

@Entity('entrant')
export class EntrantRow {
  @PrimaryColumn('uuid') id!: string;
  @Column('uuid', { name: 'competition_id' }) competitionId!: string;
  @Column('uuid', { name: 'player_id' }) playerId!: string;
  /** In doubles, the second player's place on the roster. */
  @Column('uuid', { name: 'partner_id', nullable: true }) partnerId?: string | null;
  /** The order of entry, from 1. */
  @Column('integer') position!: number;
  @Column('text', { nullable: true }) club!: string | null;
  @Column('text', { nullable: true }) side!: string | null;
  @Column('double precision', { nullable: true }) rating!: number | null;
  @Column('integer') division!: number;
  @Column('boolean') dropped!: boolean;
  @Column('boolean', { name: 'checked_in' }) checkedIn!: boolean;
  @Column('timestamptz', { name: 'paid_at', nullable: true }) paidAt?: Date | null;
  /** For an outsider who entered themselves: a hash of their network's address. */
  @Column('text', { name: 'entered_from', nullable: true }) enteredFrom?: string | null;
  /** Goes into the signatures of the entrant's personal links. */
  @Column('text') key!: string;
  /** Whether a personal link has been used, which keeps the name from the hall. */
  @Column('boolean', { name: 'key_taken' }) keyTaken!: boolean;
  @Column('json', { name: 'hall_claim', nullable: true }) hallClaim!: HallClaim | null;
  /** An organiser's order among players who are level on everything. */
  @Column('integer', { name: 'tie_rank', nullable: true }) tieRank!: number | null;
  /** The rounds for which they asked to be left out of the pairing. */
  @Column('json', { name: 'half_point_byes' }) halfPointByes!: number[];
  /** What they have handed in. It may be secret: show it through `publicArmyOf` or `armyViewOf` only. */
  @Column('json', { nullable: true }) army?: Army | null;
  /** Their marks, bonuses and penalties, and the votes that they have given. Much of it is secret. */
  @Column('json', { nullable: true }) scorecard?: Scorecard | null;
  /** Follows the results while the competition is finished. */
  @Column('integer', { nullable: true }) place!: number | null;
}

@Entity('competition_round')
export class RoundRow {
  @PrimaryColumn('uuid') id!: string;
  @Column('uuid', { name: 'competition_id' }) competitionId!: string;
  @Column('integer') number!: number;
  @Column('text') name!: string;
  @Column('text') stage!: Stage;
  /** Entrants' ids. */
  @Column('json') seeds!: string[];
  /** What it was paired with. */
  @Column('integer') seed!: number;
  @Column('json', { nullable: true }) scenario!: RoundScenario | null;
  /** Null in a draft. */
  @Column('timestamptz', { name: 'published_at', nullable: true }) publishedAt!: Date | null;
  /** A draft whose grounds have changed since it was paired. */
  @Column('boolean') outdated!: boolean;
  @Column('timestamptz', { name: 'starts_at', nullable: true }) startsAt!: Date | null;
  @Column('timestamptz', { nullable: true }) deadline!: Date | null;
  /** Set while the timer runs. */
  @Column('timestamptz', { name: 'timer_ends_at', nullable: true }) timerEndsAt!: Date | null;
  /** Set while it is paused. */
  @Column('integer', { name: 'timer_left_ms', nullable: true }) timerLeftMs!: number | null;
}

@Entity('game')
export class GameRow {
  @PrimaryColumn('uuid') id!: string;
  @Column('uuid', { name: 'competition_id' }) competitionId!: string;
  @Column('integer') round!: number;
  @Column('integer') number!: number;
  @Column('uuid', { name: 'first_id' }) first!: string;
  @Column('uuid', { name: 'second_id', nullable: true }) second!: string | null;
  @Column('integer', { name: 'table_number', nullable: true }) table!: number | null;
  /** The result that counts. */
  @Column('json', { nullable: true }) result!: Result | null;
  @Column('text', { nullable: true }) source!: ResultSource | null;
  /** When it first had a result. A correction keeps this, and so the game's place in the ratings. */
  @Column('timestamptz', { name: 'decided_at', nullable: true }) decidedAt!: Date | null;
  /** What one player has reported. */
  @Column('json', { nullable: true }) claim!: Result | null;
  @Column('text', { name: 'claimed_by', nullable: true }) claimedBy!: GameSide | null;
  /** Since when the report has waited for an answer. A dispute clears it, and a new report sets it again. */
  @Column('timestamptz', { name: 'claimed_at', nullable: true }) claimedAt!: Date | null;
  /** Not null once the other player has disputed it. */
  @Column('text', { name: 'dispute_note', nullable: true }) disputeNote!: string | null;
  /** Who has said that they are ready to play. */
  @Column('json') ready!: GameSide[];
  @Column('text', { name: 'time_called', nullable: true }) timeCalled!: TimeCall | null;
  @Column('uuid', { name: 'battle_id', nullable: true }) battleId!: string | null;
  /** True until the end of its battle has been dealt with. */
  @Column('boolean', { name: 'awaits_battle' }) awaitsBattle!: boolean;
}
