import { type Job } from '../../../libs/server/platform/src/workers/jobs';
import { quickRulesJob, slowRulesJob, thinkJob } from '../../../libs/server/battles/src/rules/rule-jobs';
import { pairNextRoundJob } from '../../../libs/server/competitions/src/rounds/pairing.jobs';
import { standingsAndFixturesJob } from '../../../libs/server/competitions/src/views/standings-and-fixtures';
import { ratingsJob } from '../../../libs/server/competitions/src/ratings/ratings.jobs';
import { readJsonJob } from '../../../libs/server/platform/src/http/json-bodies';
import { readScenarioJob, readSetupJob } from '../../../libs/server/battles/src/scenarios/scenario-reading';
import {
  readEntrantsJob,
  readResultsJob,
  readRosterJob,
} from '../../../libs/server/competitions/src/spreadsheets/imports/sheets.jobs';
import { drawFigureJob, writeReportJob } from '../../../libs/server/battles/src/reports/report-writing';
import { reviewLogJob } from '../../../libs/server/battles/src/review/review-job';
import { writeFileJob } from '../../../libs/server/battles/src/battle-files/file-writing';
import { startForkJob } from '../../../libs/server/battles/src/forks/fork-start';
import { deflatePartJob } from '../../../libs/server/competitions/src/spreadsheets/club-file/zip-writer';
import { checkBattleFileJob } from '../../../libs/server/battles/src/battle-files/file-reading';
import { readClubFileJob } from '../../../libs/server/competitions/src/spreadsheets/club-file/club-file.jobs';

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
