import type { Feature } from '../../../libs/server/platform/src/common/feature';
import { accountsFeature } from '../../../libs/server/identity/src/accounts/accounts.feature';
import { automationFeature } from '../../../libs/server/battles/src/automation/automation.feature';
import { battlesFeature } from '../../../libs/server/battles/src/battles/battles.feature';
import { candidatesFeature } from '../../../libs/server/battles/src/candidates/candidates.feature';
import { chatFeature } from '../../../libs/server/battles/src/chat/chat.feature';
import { clubsFeature } from '../../../libs/server/identity/src/clubs/clubs.feature';
import { competitionsFeature } from '../../../libs/server/competitions/src/competitions.feature';
import { filesFeature } from '../../../libs/server/battles/src/battle-files/files.feature';
import { forksFeature } from '../../../libs/server/battles/src/forks/forks.feature';
import { guestsFeature } from '../../../libs/server/identity/src/guests/guests.feature';
import { idempotencyFeature } from '../../../libs/server/identity/src/idempotency/idempotency.feature';
import { logFeature } from '../../../libs/server/battles/src/event-store/log.feature';
import { notesFeature } from '../../../libs/server/battles/src/notes/notes.feature';
import { photosFeature } from '../../../libs/server/battles/src/photos/photos.feature';
import { playFeature } from '../../../libs/server/battles/src/play/play.feature';
import { quotasFeature } from '../../../libs/server/identity/src/quotas/quotas.feature';
import { reportsFeature } from '../../../libs/server/battles/src/reports/reports.feature';
import { reviewFeature } from '../../../libs/server/battles/src/review/review.feature';
import { scenariosFeature } from '../../../libs/server/battles/src/scenarios/scenarios.feature';
import { serverFeature } from '../../../libs/server/platform/src/server/server.feature';
import { spreadsheetsFeature } from '../../../libs/server/competitions/src/spreadsheets/spreadsheets.feature';
import { tokensFeature } from '../../../libs/server/identity/src/tokens/tokens.feature';
import { webhooksFeature } from '../../../libs/server/notifications/src/webhooks/webhooks.feature';
import { workshopFeature } from '../../../libs/server/platform/src/workers/workshop.feature';

const FEATURES: Feature[] = [
  serverFeature,
  workshopFeature,
  guestsFeature,
  idempotencyFeature,
  quotasFeature,
  scenariosFeature,
  logFeature,
  battlesFeature,
  playFeature,
  candidatesFeature,
  chatFeature,
  filesFeature,
  automationFeature,
  reviewFeature,
  reportsFeature,
  notesFeature,
  forksFeature,
  photosFeature,
  accountsFeature,
  clubsFeature,
  competitionsFeature,
  spreadsheetsFeature,
  webhooksFeature,
  tokensFeature,
];

export const CONTROLLERS = FEATURES.flatMap(({ controllers }) => controllers);
export const PROVIDERS = FEATURES.flatMap(({ providers }) => providers);
export const SCHEMA_PARTS = FEATURES.flatMap(({ graphql }) => graphql);
export const BACKGROUND = FEATURES.flatMap(({ background = [] }) => background);
export const PERSONAL_DATA_PARTS = FEATURES.flatMap(({ personalData = [] }) => personalData);
