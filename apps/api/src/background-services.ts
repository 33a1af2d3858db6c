import type { Type } from '@nestjs/common';
import { BattleImporter, BattleQuotas, CoachRuns, Scheduler, Timekeeper } from '@sandtable/server-battles';
import {
  ChallengeScheduler,
  CompetitionScheduler,
  CompetitionVersions,
} from '@sandtable/server-competitions';
import { Housekeeping, Idempotency, LiveAccess, StorageUse } from '@sandtable/server-identity';
import { ChannelSender, InboxFeeds, InboxKeeper, WebhookSender } from '@sandtable/server-notifications';
import { NetworkAddresses, Vacuuming, Workers, type Background } from '@sandtable/server-platform';
import { Endings } from './backups/endings/endings';
import { Demo } from './demo/demo';

/**
 * They start in this order once the port is open, and stop in the opposite order once requests have ended. The
 * scheduler and the coach stop after the workers, so that they do not wait for a search to end.
 */
export const BACKGROUND_SERVICES: Type<Background>[] = [
  Scheduler,
  CoachRuns,
  NetworkAddresses,
  Workers,
  Idempotency,
  StorageUse,
  BattleQuotas,
  BattleImporter,
  Timekeeper,
  LiveAccess,
  Housekeeping,
  Vacuuming,
  Endings,
  CompetitionVersions,
  CompetitionScheduler,
  ChallengeScheduler,
  Demo,
  WebhookSender,
  InboxFeeds,
  InboxKeeper,
  ChannelSender,
];
