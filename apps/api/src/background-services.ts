import type { Type } from '@nestjs/common';
import type { Background } from '../../../libs/server/platform/src/concurrency/background';
import { Scheduler } from '../../../libs/server/battles/src/scheduler/scheduler';
import { NetworkAddresses } from '../../../libs/server/platform/src/server/network-addresses';
import { Workers } from '../../../libs/server/platform/src/workers/workers';
import { Idempotency } from '../../../libs/server/identity/src/idempotency/idempotency';
import { StorageUse } from '../../../libs/server/identity/src/quotas/storage-use';
import { BattleQuotas } from '../../../libs/server/battles/src/store/battle-quotas';
import { BattleImporter } from '../../../libs/server/battles/src/battle-files/battle-importer';
import { Timekeeper } from '../../../libs/server/battles/src/clocks/timekeeper';
import { LiveAccess } from '../../../libs/server/identity/src/credentials/live-access';
import { Housekeeping } from '../../../libs/server/identity/src/accounts/housekeeping';
import { CompetitionVersions } from '../../../libs/server/competitions/src/core/competition-versions';
import { CompetitionScheduler } from '../../../libs/server/competitions/src/scheduler/competition-scheduler';
import { Endings } from './backups/endings/endings';
import { Demo } from './demo/demo';
import { WebhookSender } from '../../../libs/server/notifications/src/webhooks/sending/sender';

/**
 * They start in this order once the port is open, and stop in the opposite order once requests have ended. The
 * scheduler stops after the workers, so that it does not wait for a bot that is thinking.
 */
export const BACKGROUND_SERVICES: Type<Background>[] = [
  Scheduler,
  NetworkAddresses,
  Workers,
  Idempotency,
  StorageUse,
  BattleQuotas,
  BattleImporter,
  Timekeeper,
  LiveAccess,
  Housekeeping,
  Endings,
  CompetitionVersions,
  CompetitionScheduler,
  Demo,
  WebhookSender,
];
