import type { Annex, Ruleset } from '@sandtable/battle';
import { calibrated, type Calibration, type EngineRuleset } from '@sandtable/engine';
import { Replay, reviewOf, type Dossier, type Review } from '@sandtable/review';
import { bytesOf, Cache, defineJob, rulesetIn } from '@sandtable/server-platform/plain';
import { entriesIn, type LogText } from '../store/log-text';

/** A closed log never changes, and a forum post asks for all the pictures of one battle in a row. */
const analysed = new Cache<Omit<Dossier, 'file'>>('analyses');
/** A replay keeps states and timelines beside its entries. */
const ANALYSIS_PER_LOG = 4;

/** A closed battle, with its calibration if it has been coached and needed one. */
export interface ReviewSubject {
  log: LogText;
  calibration?: Calibration | null;
}

export function dossierOf(
  { log, calibration }: ReviewSubject,
  annex: Annex,
  rulesets: readonly Ruleset[],
): Dossier {
  const key = `${log.id}/${calibration ?? ''}`;
  let analysis = analysed.get(key);
  if (!analysis) {
    const [ruleset, entries] = [rulesetIn(rulesets, log.ruleset), entriesIn(log)];
    analysis = {
      replay: Replay.of(ruleset, entries),
      review: reviewOf(calibrated(ruleset as EngineRuleset, calibration), entries),
    };
    analysed.set(key, analysis, ANALYSIS_PER_LOG * bytesOf(entries));
  }
  return { ...analysis, file: { entries: [...analysis.replay.entries], annex } };
}

function reviewLog(subject: ReviewSubject, rulesets: readonly Ruleset[]): Review {
  return dossierOf(subject, {}, rulesets).review;
}

export const reviewLogJob = defineJob('reviewLog', 'reports', 'Reviewing the battle', reviewLog);
