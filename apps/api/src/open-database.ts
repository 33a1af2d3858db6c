import {
  BattleRow,
  DraftRow,
  NoteRow,
  PhotoRow,
  ReasonRow,
  SavedScenarioRow,
  SeatRow,
} from '@sandtable/server-battles';
import {
  AnnouncementRow,
  ArmyListRow,
  ChallengeRow,
  ClubBadgeRow,
  ClubGameRow,
  CompetitionRow,
  CompetitionScenarioRow,
  EntrantRow,
  EventPageRow,
  FriendlyRow,
  GameRow,
  RoundRow,
  SeasonRankingRow,
  WaitingRow,
  MatchRow,
  TeamRow,
} from '@sandtable/server-competitions';
import {
  AccountRow,
  AuditRow,
  ClubRow,
  CredentialRow,
  GuestRow,
  JoinRequestRow,
  MembershipRow,
  OneTimeLinkRow,
  PlayerRow,
} from '@sandtable/server-identity';
import { DeliveryRow, WebhookRow } from '@sandtable/server-notifications';
import { Database, type DatabasePlace, type DatabaseSchema } from '@sandtable/server-platform';
import { MIGRATIONS } from './migrations';

export const DATABASE_SCHEMA: DatabaseSchema = {
  entities: [
    AccountRow,
    OneTimeLinkRow,
    ClubRow,
    MembershipRow,
    JoinRequestRow,
    PlayerRow,
    AuditRow,
    GuestRow,
    CredentialRow,
    BattleRow,
    SeatRow,
    ReasonRow,
    NoteRow,
    PhotoRow,
    DraftRow,
    SavedScenarioRow,
    ClubGameRow,
    CompetitionRow,
    CompetitionScenarioRow,
    EntrantRow,
    WaitingRow,
    RoundRow,
    SeasonRankingRow,
    GameRow,
    TeamRow,
    MatchRow,
    ArmyListRow,
    EventPageRow,
    AnnouncementRow,
    ClubBadgeRow,
    ChallengeRow,
    FriendlyRow,
    WebhookRow,
    DeliveryRow,
  ],
  migrations: MIGRATIONS,
};

/** Opens it, and brings its tables up to date. */
export function openDatabase(place: DatabasePlace): Promise<Database> {
  return Database.open(place, DATABASE_SCHEMA);
}
