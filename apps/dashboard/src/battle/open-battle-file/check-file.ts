import { BATTLE_FILE_TOO_LARGE, LARGEST_BATTLE_FILE, type BattleFile } from '@sandtable/battle';
import type { Review } from '@sandtable/review';
import { listedGame, type ListedGame } from '../../games/catalogue';
import { inWorker } from '../in-worker';
import { inSlices } from '../replay/in-slices';
import { foldSteps, Recording, type Folded } from '../replay/recording';
import { checkersAtOnce, dismissCheckers, takeChecker } from './checkers';
import { unreviewable, type Progress, type Refused, type Task, type Verdict } from './outcomes';

/** In bytes. A smaller file is verified too quickly for a second worker to be worth its start. */
const SHARED_FROM = 1024 * 1024;

export interface Opened extends Verdict {
  listed: ListedGame;
  recording: Recording;
}

/** Keeps its failure from being reported as unhandled in the meantime. */
function awaitedLater<Value>(promise: Promise<Value>): Promise<Value> {
  promise.catch(() => undefined);
  return promise;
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

async function checkBytes(
  bytes: ArrayBuffer,
  signal: AbortSignal,
  report: (news: Progress | Verdict) => void,
): Promise<Opened | Refused> {
  function check<Output>(part: Task['part'], hear?: (news: Progress | Verdict) => void): Promise<Output> {
    return inWorker(
      { worker: takeChecker(), name: 'The checker' },
      { bytes, part } satisfies Task,
      signal,
      hear,
    );
  }
  const isShared = bytes.byteLength >= SHARED_FROM && checkersAtOnce() > 1;
  const firstHalf = isShared ? check<Refused | null>('first') : Promise.resolve(null);

  async function prepare(verdict: Verdict): ReturnType<typeof fold> {
    const flaw = await firstHalf;
    if (flaw) return flaw;
    report(verdict.isJudged ? verdict : { doing: 'Preparing the review', share: 0.9 });
    return fold(verdict, signal);
  }
  let preparing: ReturnType<typeof fold> | undefined;
  const reviewing = check<Review | Refused>(isShared ? 'second' : 'whole', (news) => {
    if ('ok' in news) preparing = awaitedLater(prepare(news));
    else report(news);
  });
  awaitedLater(reviewing);
  dismissCheckers();

  const review = (await firstHalf) ?? (await reviewing);
  if ('ok' in review) return review;
  const prepared = await (preparing as ReturnType<typeof fold>);
  signal.throwIfAborted();
  if (!prepared.ok) return prepared;
  const { folded, ...opened } = prepared;
  return { ...opened, recording: new Recording(folded, review) };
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

  const working = new AbortController();
  signal.throwIfAborted();
  signal.addEventListener('abort', () => working.abort());
  return checkBytes(bytes, working.signal, report).finally(() => working.abort());
}
