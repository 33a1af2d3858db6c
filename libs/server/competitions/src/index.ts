export { armyListData } from './army-lists/army-lists.data';
export { ArmyListRow } from './army-lists/army-lists.entities';
export { ClubBadgeRow } from './badges/badges.entities';
export {
  ChallengeNotices,
  ChallengeNoticesModule,
  type ChallengeEvent,
  type ChallengeFacts,
  type ChallengeNotice,
} from './core/challenge-notices';
export { ChallengeScheduler } from './challenges/challenge-scheduler';
export { challengeData } from './challenges/challenges.data';
export { ChallengeRow } from './challenges/challenges.entities';
export { friendlyData } from './friendlies/friendly-store';
export { FriendlyRow } from './model/friendly.entities';
export { competitionData } from './competitions.data';
export { CompetitionsModule } from './competitions.module';
export { CompetitionChanges } from './core/competition-changes';
export {
  CompetitionNotices,
  isOpenToMembers,
  lineupsOf,
  type CompetitionFacts,
  type NewsFacts,
  type ResultFacts,
  type RoundFacts,
} from './core/competition-notices';
export { CompetitionVersions } from './core/competition-versions';
export { CompetitionsService } from './core/competitions.service';
export { CompetitionCoreModule } from './core/core.module';
export { enterPlayers } from './entry/entering';
export { divide } from './entry/entrants';
export { entryData } from './entry/entry.data';
export { COMPETITION_VALUES } from './enum-values';
export { ClubGameRow } from './model/club-game.entities';
export { AnnouncementRow, EventPageRow } from './event-page/event-page.entities';
export { sourceSchema } from './model/common.shapes';
export {
  CompetitionRow,
  CompetitionScenarioRow,
  EntrantRow,
  GameRow,
  RoundRow,
} from './model/competitions.entities';
export { LoadedCompetition, type GameRecord } from './model/loaded-competition';
export { awardsOf } from './model/awards';
export { listStateOf, publicArmyOf } from './model/list-secrecy';
export { missionFor } from './model/missions';
export { ENTRANT_NAME, includesGuest, peopleOf } from './model/pairs';
export { planSchema, type Plan } from './model/plan.shapes';
export { newCompetition, type CheckedPlan } from './model/plans';
export { WaitingRow } from './model/waiting.entities';
export { SeasonRankingRow } from './rankings/rankings.entities';
export { PairingService } from './rounds/pairing.service';
export { publish } from './rounds/publishing';
export { RoundsModule } from './rounds/rounds.module';
export { CompetitionScheduler } from './scheduler/competition-scheduler';
export { finish } from './setup/lifecycle';
export { PlanChecks } from './setup/plan-checks';
export { SetupModule } from './setup/setup.module';
export { UPLOADS } from './spreadsheets/limits';
export { gameOf } from './store/game-lookup';
export { atOneMoment, loadCompetitions } from './store/loading';
export { publishedGameIds } from './store/published-games';
export { gameViewSchema, roundViewSchema } from './views/round.shapes';
export * from './plain';
export { MatchRow, TeamRow } from './model/teams.entities';
export { giveList, reviewList } from './army-lists/list-changes';
export { announce, changePage } from './event-page/page-store';
export type { Change } from './model/change';
export { viewerIn } from './model/viewer';
export { rankingPlanSchema } from './rankings/rankings.shapes';
export { ruleOn } from './results/rulings';
export { addDraft } from './rounds/drafts';
export { addAdjustment, castVote, setMarks } from './scoring/scoring-changes';
export { snapshotOf } from './store/saving';
export { drawBoards } from './teams/boards';
export { createTeam } from './teams/teams';
