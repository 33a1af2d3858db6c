import { finished, type Annex, type Findings, type Ruleset } from '@sandtable/battle';
import {
  figureSteps,
  linksTo,
  Replay,
  reportSteps,
  reviewOf,
  type Dossier,
  type ReportFormat,
  type Review,
  type WrittenReport,
} from '@sandtable/review';
import { bytesOf, Cache } from '../../../platform/src/cache/cache';
import type { BattleFileContents } from '../battle-files/file-writing';
import { entriesIn, type LogText } from '../store/log-text';
import { defineJob, rulesetIn } from '../../../platform/src/workers/jobs';

/** A closed log never changes, and a forum post asks for all the pictures of one battle in a row. */
const analysed = new Cache<Omit<Dossier, 'file'>>('analyses');
/** A replay keeps states and timelines beside its entries. */
const ANALYSIS_PER_LOG = 4;

function dossierOf(log: LogText, annex: Annex, rulesets: readonly Ruleset[]): Dossier {
  let analysis = analysed.get(log.id);
  if (!analysis) {
    const [ruleset, entries] = [rulesetIn(rulesets, log.ruleset), entriesIn(log)];
    analysis = { replay: Replay.of(ruleset, entries), review: reviewOf(ruleset, entries) };
    analysed.set(log.id, analysis, ANALYSIS_PER_LOG * bytesOf(entries));
  }
  return { ...analysis, file: { entries: [...analysis.replay.entries], annex } };
}

export function reviewLog(log: LogText, rulesets: readonly Ruleset[]): Review {
  return dossierOf(log, {}, rulesets).review;
}

/** `page` is the battle's address, if the report is to link to it. */
export function writeReport(
  {
    log,
    annex,
    format,
    page,
    findings,
  }: BattleFileContents & { format: ReportFormat; page?: string; findings?: Findings | null },
  rulesets: readonly Ruleset[],
): WrittenReport {
  const dossier = { ...dossierOf(log, annex, rulesets), findings };
  return finished(reportSteps(dossier, format, page ? linksTo(page) : undefined));
}

export function drawFigure(
  { log, annex, name }: { log: LogText; annex: Annex; name: string },
  rulesets: readonly Ruleset[],
): string | undefined {
  return finished(figureSteps(dossierOf(log, annex, rulesets), name));
}

export const reviewLogJob = defineJob('reviewLog', 'reports', 'Reviewing the battle', reviewLog);

export const writeReportJob = defineJob('writeReport', 'reports', 'Writing the report', writeReport);

export const drawFigureJob = defineJob('drawFigure', 'reports', 'Drawing the picture', drawFigure);
