import {
  checkBattleFileJob,
  drawFigureJob,
  quickRulesJob,
  readScenarioJob,
  readSetupJob,
  reviewLogJob,
  slowRulesJob,
  startForkJob,
  thinkJob,
  writeFileJob,
  writeReportJob,
} from '@sandtable/server-battles/plain';
import {
  deflatePartJob,
  pairNextRoundJob,
  ratingsJob,
  readClubFileJob,
  readEntrantsJob,
  readResultsJob,
  readRosterJob,
  standingsAndFixturesJob,
} from '@sandtable/server-competitions/plain';
import { readJsonJob, type Job } from '@sandtable/server-platform/plain';

/** All that worker threads can do. Nothing that this file imports may load NestJS or TypeORM. */
export const JOBS: Job[] = [
  thinkJob,
  quickRulesJob,
  slowRulesJob,
  pairNextRoundJob,
  standingsAndFixturesJob,
  ratingsJob,
  readJsonJob,
  readScenarioJob,
  readSetupJob,
  readRosterJob,
  readEntrantsJob,
  readResultsJob,
  reviewLogJob,
  writeReportJob,
  drawFigureJob,
  writeFileJob,
  startForkJob,
  deflatePartJob,
  checkBattleFileJob,
  readClubFileJob,
];
