// What worker threads may import: none of it loads NestJS or TypeORM.
export { checkBattleFileJob } from './battle-files/file-reading';
export { writeFileJob } from './battle-files/file-writing';
export { coachSliceJob } from './coach/coach-job';
export { startForkJob } from './forks/fork-start';
export { drawFigureJob, writeReportJob } from './reports/report-writing';
export { fightingLinesJob } from './bulk/fighting-job';
export { reviewLogJob } from './review/review-job';
export { quickRulesJob, searchJob, slowRulesJob, thinkJob } from './rules/rule-jobs';
export { readScenarioJob, readSetupJob } from './scenarios/scenario-reading';
export { nativeHashing } from './store/native-hashing';
