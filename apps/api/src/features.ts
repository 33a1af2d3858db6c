import type { Feature } from './common/feature';
import { accountsFeature } from './accounts/accounts.feature';
import { automationFeature } from './automation/automation.feature';
import { battlesFeature } from './battles/battles.feature';
import { candidatesFeature } from './candidates/candidates.feature';
import { chatFeature } from './chat/chat.feature';
import { clubsFeature } from './clubs/clubs.feature';
import { competitionsFeature } from './competitions/competitions.feature';
import { filesFeature } from './files/files.feature';
import { forksFeature } from './forks/forks.feature';
import { guestsFeature } from './guests/guests.feature';
import { idempotencyFeature } from './idempotency/idempotency.feature';
import { logFeature } from './log/log.feature';
import { notesFeature } from './notes/notes.feature';
import { photosFeature } from './photos/photos.feature';
import { playFeature } from './play/play.feature';
import { quotasFeature } from './quotas/quotas.feature';
import { reportsFeature } from './reports/reports.feature';
import { reviewFeature } from './review/review.feature';
import { scenariosFeature } from './scenarios/scenarios.feature';
import { serverFeature } from './server/server.feature';
import { spreadsheetsFeature } from './spreadsheets/spreadsheets.feature';
import { tokensFeature } from './tokens/tokens.feature';
import { webhooksFeature } from './webhooks/webhooks.feature';
import { workshopFeature } from './workshop/workshop.feature';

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
