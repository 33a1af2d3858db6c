import type { Feature } from '../common/feature';
import { BotPlayer } from './bot-player';
import { Scheduler } from './scheduler';

export const automationFeature: Feature = {
  controllers: [],
  providers: [BotPlayer, Scheduler],
  graphql: [],
};
