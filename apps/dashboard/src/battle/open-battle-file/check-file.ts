import { BATTLE_FILE_TOO_LARGE, LARGEST_BATTLE_FILE, type BattleFile } from '@sandtable/battle';
import type { Review } from '@sandtable/review';
import { listedGame, type ListedGame } from '../../games/catalogue';
import { inWorker } from '../in-worker';
import { inSlices } from '../replay/in-slices';
import { foldSteps, Recording, type Folded } from '../replay/recording';
import { unreviewable, type Progress, type Refused, type Verdict } from './outcomes';

export interface Opened extends Verdict {
  listed: ListedGame;
  recording: Recording;
}

/** The page seeks in the log, so it folds that for itself while the worker writes the review. */
async function fold(
  verdict: Verdict,
  signal: AbortSignal,
): Promise<Refused | (Verdict & { listed: ListedGame; folded: Folded })> {
  const listed = listedGame(verdict.battle.setup.scenario.ruleset) as ListedGame;
  const ruleset = await (await listed.ui.get()).wholeRuleset.get();
  return inSlices(foldSteps(ruleset, JSON.parse(verdict.json) as BattleFile), signal).then(
    (folded) => ({ ...verdict, listed, folded }),
    unreviewable,
  );
}

/**
 * Verifies a battle file in a Web Worker, and prepares its review. A verdict that the review cannot overturn is
 * reported at once. It rejects when `signal` is aborted, or when its code cannot be fetched.
 */
export async function checkFile(
  file: Blob,
  signal: AbortSignal,
  report: (news: Progress | Verdict) => void,
): Promise<Opened | Refused> {
  if (file.size > LARGEST_BATTLE_FILE) return { ok: false, kind: 'tooLarge', message: BATTLE_FILE_TOO_LARGE };
  const bytes = await file.arrayBuffer().catch(() => null);
  if (!bytes)
    return {
      ok: false,
      kind: 'unreadable',
      message: 'It may be a folder, or have been moved since you chose it',
    };

  const worker = new Worker(new URL('./check-file.worker.ts', import.meta.url));
  let folding: ReturnType<typeof fold> | undefined;
  function hear(news: Progress | Verdict): void {
    if (!('ok' in news)) return report(news);
    report(news.isJudged ? news : { doing: 'Preparing the review', share: 0.9 });
    folding = fold(news, signal);
    // It is awaited only once the worker has finished.
    folding.catch(() => undefined);
  }
  const review = await inWorker<Review | Refused, Progress | Verdict>(
    { worker, name: 'The checker' },
    bytes,
    signal,
    hear,
  );
  if ('ok' in review) return review;
  const prepared = await (folding as ReturnType<typeof fold>);
  signal.throwIfAborted();
  if (!prepared.ok) return prepared;
  const { folded, ...opened } = prepared;
  return { ...opened, recording: new Recording(folded, review) };
}
