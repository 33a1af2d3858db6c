import { groupBy, type TimeCall } from '@sandtable/battle';
import {
  formatOf,
  withScorecards,
  type Competition,
  type FormatTraits,
  type Result,
  type Round,
  individualCompetition,
  inTeamWords,
  matchNumberOf,
  playersOf,
  teamCompetition,
  type Game,
  type TeamEvent,
  type TeamRules,
  type TeamSettings,
} from '@sandtable/competition';
import type { Timetable } from '@sandtable/competition/results';
import type { BattleOutline } from '@sandtable/server-battles';
import { mention, type AuditNote } from '@sandtable/server-identity';
import type { ClubGame } from './club-game.shapes';
import type { ResultSource } from './common.shapes';
import type { CompetitionRow, EntrantRow, GameRow, RoundRow } from './competitions.entities';
import type { WaitingRecord } from './waiting.entities';
import { type MatchRow, type TeamRow } from './teams.entities';

/** A competition's row, with what a list shows beside it. */
export interface CompetitionRecord extends CompetitionRow {
  clubName: string;
  /** Null when Sandtable referees its game. */
  ownGame: ClubGame | null;
  isSample: boolean;
  entrantCount: number;
  currentRound: number;
  /** Whether it has `plainKeyHolders`, all of whom still organise. */
  hasPlainKeys: boolean;
}

export type UncountedRecord = Omit<CompetitionRecord, 'entrantCount'>;

export interface EntrantRecord extends EntrantRow {
  /** Of a pair, both names. */
  name: string;
  guestId: string | null;
  partner?: { playerId: string; name: string; guestId: string | null } | null;
  /** Whether the account that had this place has left the club. */
  hasLeftClub: boolean;
}

export interface GameRecord extends GameRow {
  battle: BattleOutline | null;
}

export interface Settled {
  result: Result;
  source: ResultSource;
  /** Whether it replaces another result. */
  corrected: boolean;
}

/** What happens beside rounds and results. It is stored as it is, so it holds ids and no names. */
export type News =
  | { event: 'boardsPaired'; matchId: string }
  | { event: 'announcementPosted'; announcementId: string }
  | { event: 'entryReceived'; entrantId: string; fromWaitingList: boolean }
  | { event: 'listHandedIn'; entrantId: string }
  | { event: 'listReturned'; entrantId: string }
  | { event: 'listsRevealed' }
  | { event: 'competitionFinished' };

export type PendingNotice =
  | News
  | { event: 'roundPublished'; round: RoundRow }
  | { event: 'resultReported'; game: GameRecord }
  | { event: 'resultConfirmed'; game: GameRecord; settled: Settled };

/** A round as the competition library knows it. */
function roundModelOf({ number, stage, seeds }: RoundRow, games: Game[]): Round {
  return {
    number,
    stage,
    seeds,
    games: games
      .map(({ number, first, second, table, result }) => ({ number, first, second, table, result }))
      .sort((a, b) => a.number - b.number),
  };
}

/** Finding this many entrants one by one is quicker than indexing them all. */
const FEW = 16;

/**
 * One competition as of one moment. A change alters its rows and lists in place, and `CompetitionChanges` saves the
 * difference. That compares fields by identity, so replace a list or an object within a row; never edit it.
 */
export class LoadedCompetition {
  /** Lines for the audit trail. */
  readonly notes: Pick<AuditNote, 'action' | 'summary' | 'reason'>[] = [];
  /** What happened, to be published when the change is stored. */
  readonly notices: PendingNotice[] = [];
  /** Battles to call time on, once the change is stored. */
  readonly timeCalls = new Map<string, TimeCall>();
  /** In order. */
  waiting: WaitingRecord[] = [];
  /** In the order of their forming. Both lists are empty where single players are paired. */
  teams: TeamRow[] = [];
  matches: MatchRow[] = [];
  /** Set when a change can matter to no other entrants than these. */
  onlyConcerns: string[] | undefined;
  /** Whether readers share it. It is then never changed. */
  isShared = false;
  private readonly byId = new Map<string, EntrantRecord>();
  private readonly workings = new Map<string, unknown>();

  constructor(
    readonly record: CompetitionRecord,
    /** In order of entry. */
    public entrants: EntrantRecord[],
    /** In order. Only the last can be a draft. */
    public rounds: RoundRow[],
    public games: GameRecord[],
  ) {}

  /** Works something out once, if the competition is shared. It must not depend on the reader, or be altered. */
  once<Value>(name: string, workOut: () => Value): Value {
    if (!this.isShared) return workOut();
    if (this.workings.has(name)) return this.workings.get(name) as Value;
    const value = workOut();
    this.workings.set(name, value);
    if (value instanceof Promise) value.catch(() => this.workings.delete(name));
    return value;
  }

  get format(): FormatTraits {
    return formatOf(this.record.settings.format);
  }

  get published(): RoundRow[] {
    return this.rounds.filter(({ publishedAt }) => publishedAt);
  }

  get draft(): RoundRow | undefined {
    return this.rounds.find(({ publishedAt }) => !publishedAt);
  }

  get areScoresShown(): boolean {
    return this.record.status === 'finished' || !!this.record.scoresShown;
  }

  get teamRules(): TeamRules | null {
    return this.record.settings.teams ?? null;
  }

  get teamEvent(): TeamEvent | undefined {
    if (!this.teamRules) return undefined;
    const people = { ...this.unscoredModel, settings: this.record.settings as TeamSettings };
    return { people, teams: this.teams, matches: this.matches };
  }

  /** What the format pairs and places: the teams and their matches, or else the same as `model`. */
  get paired(): Competition {
    const event = this.teamEvent;
    return event ? this.once('paired', () => teamCompetition(event, this.model)) : this.model;
  }

  /** The rows of the entrants of `paired`. */
  get contenders(): (EntrantRecord | TeamRow)[] {
    return this.teamRules ? this.teams : this.entrants;
  }

  /** The players and their own games, with only the scores that anybody may know. */
  get model(): Competition {
    return this.once('model', () => this.modelWith({ secretScores: this.areScoresShown }));
  }

  modelWith({ secretScores }: { secretScores: boolean }): Competition {
    const cards = this.entrants.flatMap(({ id, scorecard }) => (scorecard ? [[id, scorecard] as const] : []));
    const event = this.teamEvent;
    return withScorecards(
      event ? individualCompetition(event) : this.unscoredModel,
      new Map(cards),
      secretScores,
      this.record.votingClosedAfter ?? Infinity,
    );
  }

  private get unscoredModel(): Competition {
    const games = groupBy(this.games, ({ round }) => round);
    return {
      settings: this.record.settings,
      seed: this.record.seed,
      entrants: this.entrants.map(
        ({ id, name, club, side, rating, division, dropped, tieRank, halfPointByes }) => ({
          id,
          name,
          club,
          side,
          rating,
          division,
          tieRank,
          halfPointByes,
          active: !dropped,
        }),
      ),
      rounds: this.published.map((round) => roundModelOf(round, games.get(round.number) ?? [])),
    };
  }

  get timetable(): Timetable {
    const { settings, startsAt, arrangements } = this.record;
    return {
      daysPerRound: settings.daysPerRound,
      timeZone: arrangements.timeZone ?? 'UTC',
      hasWeeks: this.format.hasWeeks,
      startsAt,
      published: this.published,
      draft: this.draft,
      weekDeadlines: arrangements.weekDeadlines ?? {},
      now: Date.now(),
    };
  }

  /** Marks the draft, if there is one, as paired before a change that bears on it. */
  outdateDraft(): void {
    if (this.draft) this.draft.outdated = true;
  }

  /** A draft as a round of `paired`. */
  modelOf(draft: RoundRow): Round {
    return roundModelOf(draft, this.teamRules ? this.matchesOf(draft) : this.gamesOf(draft));
  }

  matchesOf({ number }: RoundRow): MatchRow[] {
    return this.matches.filter(({ round }) => round === number);
  }

  /** The number in `paired` of a game, or of the match that it is a board of. */
  pairingNumberOf(game: GameRow): number {
    return this.teamRules ? matchNumberOf(this.teamRules, game) : game.number;
  }

  gamesIn({ round, number }: MatchRow): GameRecord[] {
    return this.games.filter((game) => game.round === round && this.pairingNumberOf(game) === number);
  }

  team(id: string | null): TeamRow | undefined {
    return this.teams.find((each) => each.id === id);
  }

  /** A sentence about `paired`, in which the formats call everybody a player. */
  inOwnWords(message: string): string {
    return this.teamRules ? inTeamWords(message, this.teams) : message;
  }

  gamesOf({ number }: RoundRow): GameRecord[] {
    return this.games.filter(({ round }) => round === number);
  }

  /** An entrant's published games, for when this is asked about many of them. */
  gamesPlayedBy(entrantId: string): GameRecord[] {
    const byEntrant = this.once('by entrant', () => {
      const index = new Map(this.entrants.map(({ id }): [string, GameRecord[]] => [id, []]));
      for (const game of this.games)
        if (game.round <= this.record.currentRound)
          for (const id of playersOf(game)) index.get(id)?.push(game);
      return index;
    });
    return byEntrant.get(entrantId) ?? [];
  }

  roundOf(game: GameRow | MatchRow): RoundRow {
    return this.rounds.find(({ number }) => number === game.round) as RoundRow;
  }

  /** For an id that one of its games holds. */
  entrant(id: string): EntrantRecord {
    if (!this.byId.has(id)) {
      const wanted = this.byId.size < FEW ? this.entrants.filter((each) => each.id === id) : this.entrants;
      for (const entrant of wanted) this.byId.set(entrant.id, entrant);
    }
    return this.byId.get(id) as EntrantRecord;
  }

  /** An entrant's or a team's name in the audit trail. */
  mention(entrantId: string): string {
    const team = this.team(entrantId);
    if (team) return team.name;
    const { playerId, partnerId } = this.entrant(entrantId);
    return mention(playerId) + (partnerId ? ` & ${mention(partnerId)}` : '');
  }

  note(action: string, summary: string, reason?: string): undefined {
    this.notes.push({ action, summary, reason: reason || null });
  }
}
