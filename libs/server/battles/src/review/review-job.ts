import type { Annex, Ruleset } from '@sandtable/battle';
import { Replay, reviewOf, type Dossier, type Review } from '@sandtable/review';
import { bytesOf, Cache, defineJob, rulesetIn } from '@sandtable/server-platform/plain';
import { entriesIn, type LogText } from '../store/log-text';

/** A closed log never changes, and a forum post asks for all the pictures of one battle in a row. */
const analysed = new Cache<Omit<Dossier, 'file'>>('analyses');
/** A replay keeps states and timelines beside its entries. */
const ANALYSIS_PER_LOG = 4;

export function dossierOf(log: LogText, annex: Annex, rulesets: readonly Ruleset[]): Dossier {
  let analysis = analysed.get(log.id);
  if (!analysis) {
    const [ruleset, entries] = [rulesetIn(rulesets, log.ruleset), entriesIn(log)];
    analysis = { replay: Replay.of(ruleset, entries), review: reviewOf(ruleset, entries) };
    analysed.set(log.id, analysis, ANALYSIS_PER_LOG * bytesOf(entries));
  }
  return { ...analysis, file: { entries: [...analysis.replay.entries], annex } };
}

function reviewLog(log: LogText, rulesets: readonly Ruleset[]): Review {
  return dossierOf(log, {}, rulesets).review;
}

export const reviewLogJob = defineJob('reviewLog', 'reports', 'Reviewing the battle', reviewLog);
