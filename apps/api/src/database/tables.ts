import { accountsTables } from '../accounts/accounts.tables';
import { timeCallsTables } from '../automation/time-calls.tables';
import { endingsTables } from '../backups/endings/endings.tables';
import { BattleRow, SeatRow } from '../battles/battles.entities';
import { decisionsCheckedTables } from '../battles/decisions-checked.tables';
import { deletableBattlesTables } from '../battles/deletable-battles.tables';
import { diceSecretTables } from '../battles/dice-secret.tables';
import { formerHoldersTables } from '../battles/former-holders.tables';
import { seatOffersTables } from '../battles/seat-offers.tables';
import { setAsideTables } from '../battles/set-aside.tables';
import { spectatorSaltTables } from '../battles/spectator-salt.tables';
import { awaitsMemberTables } from '../clubs/awaits-member.tables';
import { clubsTables } from '../clubs/clubs.tables';
import type { Tables } from '../common/feature';
import { competitionsTables } from '../competitions/competitions.tables';
import { unfinishedImportsTables } from '../files/unfinished-imports.tables';
import { keysTables } from '../competitions/keys/keys.tables';
import { CredentialRow, GuestRow } from '../guests/guests.entities';
import { idempotencyTables } from '../idempotency/idempotency.tables';
import { recoveryTables } from '../guests/recovery.tables';
import { ReasonRow } from '../log/reason.entity';
import { notesTables } from '../notes/notes.tables';
import { photosTables } from '../photos/photos.tables';
import { draftsTables } from '../scenarios/drafts.tables';
import { quotasTables } from '../quotas/quotas.tables';
import { SavedScenarioRow } from '../scenarios/saved-scenario.entity';
import { tokensTables } from '../tokens/tokens.tables';
import { webhooksTables } from '../webhooks/webhooks.tables';
import { FirstTables } from './migrations/first-tables';

const firstTables: Tables = {
  entities: [GuestRow, CredentialRow, BattleRow, SeatRow, ReasonRow, SavedScenarioRow],
  migrations: [FirstTables],
};

const TABLES = [
  firstTables,
  accountsTables,
  clubsTables,
  awaitsMemberTables,
  notesTables,
  photosTables,
  competitionsTables,
  spectatorSaltTables,
  seatOffersTables,
  idempotencyTables,
  draftsTables,
  diceSecretTables,
  decisionsCheckedTables,
  formerHoldersTables,
  recoveryTables,
  tokensTables,
  webhooksTables,
  timeCallsTables,
  unfinishedImportsTables,
  setAsideTables,
  quotasTables,
  keysTables,
  endingsTables,
  deletableBattlesTables,
];

export const ENTITIES = TABLES.flatMap(({ entities }) => entities);
/** They run in the order of the timestamps that end their names. */
export const MIGRATIONS = TABLES.flatMap(({ migrations }) => migrations);
