import {
  Database,
  type DatabasePlace,
  type DatabaseSchema,
} from '../../../libs/server/platform/src/database/database';
import { AccountRow, OneTimeLinkRow } from '../../../libs/server/identity/src/accounts/accounts.entities';
import {
  AuditRow,
  ClubRow,
  MembershipRow,
  PlayerRow,
} from '../../../libs/server/identity/src/clubs/clubs.entities';
import { CredentialRow } from '../../../libs/server/identity/src/credentials/credential.entities';
import { GuestRow } from '../../../libs/server/identity/src/guests/guests.entities';
import { BattleRow, SeatRow } from '../../../libs/server/battles/src/store/battles.entities';
import { ReasonRow } from '../../../libs/server/battles/src/store/reason.entities';
import { NoteRow } from '../../../libs/server/battles/src/notes/notes.entities';
import { PhotoRow } from '../../../libs/server/battles/src/photos/photos.entities';
import { DraftRow } from '../../../libs/server/battles/src/scenarios/drafts.entities';
import { SavedScenarioRow } from '../../../libs/server/battles/src/scenarios/saved-scenario.entities';
import {
  CompetitionRow,
  CompetitionScenarioRow,
  EntrantRow,
  GameRow,
  RoundRow,
} from '../../../libs/server/competitions/src/model/competitions.entities';
import { DeliveryRow, WebhookRow } from '../../../libs/server/notifications/src/webhooks/webhooks.entities';
import { MIGRATIONS } from './migrations';

export const DATABASE_SCHEMA: DatabaseSchema = {
  entities: [
    AccountRow,
    OneTimeLinkRow,
    ClubRow,
    MembershipRow,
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
    CompetitionRow,
    CompetitionScenarioRow,
    EntrantRow,
    RoundRow,
    GameRow,
    WebhookRow,
    DeliveryRow,
  ],
  migrations: MIGRATIONS,
};

/** Opens it, and brings its tables up to date. */
export function openDatabase(place: DatabasePlace): Promise<Database> {
  return Database.open(place, DATABASE_SCHEMA);
}
