import { accountsTables } from '../../../identity/src/accounts/accounts.tables';
import { timeCallsTables } from '../../../battles/src/automation/time-calls.tables';
import { endingsTables } from '../../../../../apps/api/src/backups/endings/endings.tables';
import { BattleRow, SeatRow } from '../../../battles/src/battles/battles.entities';
import { decisionsCheckedTables } from '../../../battles/src/battles/decisions-checked.tables';
import { deletableBattlesTables } from '../../../battles/src/battles/deletable-battles.tables';
import { diceSecretTables } from '../../../battles/src/battles/dice-secret.tables';
import { formerHoldersTables } from '../../../battles/src/battles/former-holders.tables';
import { seatOffersTables } from '../../../battles/src/battles/seat-offers.tables';
import { setAsideTables } from '../../../battles/src/battles/set-aside.tables';
import { spectatorSaltTables } from '../../../battles/src/battles/spectator-salt.tables';
import { awaitsMemberTables } from '../../../identity/src/clubs/awaits-member.tables';
import { clubsTables } from '../../../identity/src/clubs/clubs.tables';
import type { Tables } from '../common/feature';
import { competitionsTables } from '../../../competitions/src/competitions.tables';
import { unfinishedImportsTables } from '../../../battles/src/battle-files/unfinished-imports.tables';
import { keysTables } from '../../../competitions/src/keys/keys.tables';
import { CredentialRow, GuestRow } from '../../../identity/src/guests/guests.entities';
import { idempotencyTables } from '../../../identity/src/idempotency/idempotency.tables';
import { recoveryTables } from '../../../identity/src/guests/recovery.tables';
import { ReasonRow } from '../../../battles/src/event-store/reason.entity';
import { notesTables } from '../../../battles/src/notes/notes.tables';
import { photosTables } from '../../../battles/src/photos/photos.tables';
import { draftsTables } from '../../../battles/src/scenarios/drafts.tables';
import { quotasTables } from '../../../identity/src/quotas/quotas.tables';
import { SavedScenarioRow } from '../../../battles/src/scenarios/saved-scenario.entity';
import { tokensTables } from '../../../identity/src/tokens/tokens.tables';
import { webhooksTables } from '../../../notifications/src/webhooks/webhooks.tables';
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
