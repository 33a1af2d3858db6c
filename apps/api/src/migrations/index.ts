import type { Type } from '@nestjs/common';
import type { MigrationInterface } from 'typeorm';
import { FirstTables } from './1798156800000-first-tables';
import { Accounts } from './1798156801000-accounts';
import { Clubs } from './1798156802000-clubs';
import { NoteTable } from './1798156803000-notes';
import { PhotoTable } from './1798156804000-photos';
import { Competitions } from './1798156805000-competitions';
import { SpectatorSalts } from './1798156805500-spectator-salts';
import { Tokens } from './1798156806000-tokens';
import { Webhooks } from './1798156807000-webhooks';
import { TimeCalls } from './1798156809000-time-calls';
import { DeletableImports } from './1798761602000-deletable-imports';
import { StorageUseTable } from './1798761602001-storage-use';
import { SeatOffers } from './1798761603001-seat-offers';
import { DiceSecrets } from './1798761603002-dice-secrets';
import { DecisionsChecked } from './1798761603003-decisions-checked';
import { RecoveryLinks } from './1798761603004-recovery-links';
import { WebhookTokens } from './1798761604000-webhook-tokens';
import { OrphanedTokens } from './1798761604010-orphaned-tokens';
import { CompetitionKeys } from './1798761604020-competition-keys';
import { SetAsideAndUnlisted } from './1798761605001-set-aside-and-unlisted';
import { IdempotencyKeyTable } from './1798761607001-idempotency-keys';
import { DraftTable } from './1798761607002-scenario-drafts';
import { StandingsRules } from './1798761609000-standings-rules';
import { PlaceAwaitsMember } from './1798761610001-place-awaits-member';
import { Endings } from './1798761611000-endings';
import { DeletableBattles } from './1798761611001-deletable-battles';
import { AddressUseTable } from './1798761611002-address-use';
import { FormerHolders } from './1798761612001-former-holders';
import { NoPlaceAwaitsMember } from './1798761614001-no-place-awaits-member';
import { ForgetfulEndings } from './1798761614002-forgetful-endings';
import { ClubGameTable } from './1798848001001-club-games';
import { OpenEntry } from './1798848001002-open-entry';
import { ArmyListTable } from './1798848002000-army-lists';
import { EventPageTables } from './1798848002001-event-pages';
import { Scorecards } from './1798848003000-scorecards';
import { Teams } from './1798848004000-teams';
import { SeasonRankingTable } from './1798848005001-season-rankings';
import { Doubles } from './1798848005002-doubles';
import { MovedWaiting } from './1798848006000-moved-waiting';
import { CoachingTable } from './1798848006001-coachings';
import { PublicBattles } from './1798934405001-public-battles';
import { Calibrations } from './1798934401001-calibrations';
import { ChallengeTables } from './1798934406001-challenges';
import { AccountRecovery } from './1798934407001-account-recovery';
import { Notifications } from './1798934407002-notifications';
import { FileDigests } from './1798934402001-file-digests';
import { CompetitionWrites } from './1798934408001-competition-writes';

/**
 * They run in the order of the timestamps that end their names. A released one never changes, so none imports
 * anything of the server's.
 */
export const MIGRATIONS: Type<MigrationInterface>[] = [
  FirstTables,
  Accounts,
  Clubs,
  NoteTable,
  PhotoTable,
  Competitions,
  SpectatorSalts,
  Tokens,
  Webhooks,
  TimeCalls,
  DeletableImports,
  StorageUseTable,
  SeatOffers,
  DiceSecrets,
  DecisionsChecked,
  RecoveryLinks,
  WebhookTokens,
  OrphanedTokens,
  CompetitionKeys,
  SetAsideAndUnlisted,
  IdempotencyKeyTable,
  DraftTable,
  StandingsRules,
  PlaceAwaitsMember,
  Endings,
  DeletableBattles,
  AddressUseTable,
  FormerHolders,
  NoPlaceAwaitsMember,
  ForgetfulEndings,
  ClubGameTable,
  OpenEntry,
  ArmyListTable,
  EventPageTables,
  Scorecards,
  Teams,
  SeasonRankingTable,
  Doubles,
  MovedWaiting,
  CoachingTable,
  PublicBattles,
  Calibrations,
  ChallengeTables,
  AccountRecovery,
  Notifications,
  FileDigests,
  CompetitionWrites,
];
