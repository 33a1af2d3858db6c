import { finished, type Annex, type Findings, type Ruleset } from '@sandtable/battle';
import { figureSteps, linksTo, reportSteps, type ReportFormat, type WrittenReport } from '@sandtable/review';
import { defineJob } from '@sandtable/server-platform/plain';
import type { BattleFileContents } from '../battle-files/file-writing';
import { dossierOf } from '../review/review-job';
import type { LogText } from '../store/log-text';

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

export const writeReportJob = defineJob('writeReport', 'reports', 'Writing the report', writeReport);

export const drawFigureJob = defineJob('drawFigure', 'reports', 'Drawing the picture', drawFigure);
