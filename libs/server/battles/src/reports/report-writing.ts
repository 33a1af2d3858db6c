import { finished, type Annex, type Findings, type Ruleset } from '@sandtable/battle';
import {
  figureSteps,
  linksTo,
  reportSteps,
  type Coaching,
  type ReportFormat,
  type WrittenReport,
} from '@sandtable/review';
import { defineJob } from '@sandtable/server-platform/plain';
import type { BattleFileContents } from '../battle-files/file-writing';
import { dossierOf, type ReviewSubject } from '../review/review-job';

/** `page` is the battle's address, if the report is to link to it. `coaching` is JSON, if it has been coached. */
function writeReport(
  {
    log,
    annex,
    format,
    page,
    findings,
    coaching,
  }: BattleFileContents & {
    format: ReportFormat;
    page?: string;
    findings?: Findings | null;
    coaching?: string | null;
  },
  rulesets: readonly Ruleset[],
): WrittenReport {
  const coached = JSON.parse(coaching ?? 'null') as Coaching | null;
  const dossier = {
    ...dossierOf({ log, calibration: coached?.calibration }, annex, rulesets),
    findings,
    coaching: coached,
  };
  return finished(reportSteps(dossier, format, page ? linksTo(page) : undefined));
}

function drawFigure(
  { annex, name, ...subject }: ReviewSubject & { annex: Annex; name: string },
  rulesets: readonly Ruleset[],
): string | undefined {
  return finished(figureSteps(dossierOf(subject, annex, rulesets), name));
}

export const writeReportJob = defineJob('writeReport', 'reports', 'Writing the report', writeReport);

export const drawFigureJob = defineJob('drawFigure', 'reports', 'Drawing the picture', drawFigure);
