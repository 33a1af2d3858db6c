import {
  BATTLE_FILE_TOO_LARGE,
  LARGEST_BATTLE_FILE,
  problemInWords,
  readBattleFileSteps,
  verifySteps,
  type FileFault,
  type Ruleset,
  type Verified,
} from '@sandtable/battle';
import { decoded } from '../../ui/files';
import { inSlices } from '../replay/in-slices';
import { Recording } from '../replay/recording';

export interface Progress {
  doing: string;
  /** From 0 to 1. */
  share: number;
}

export interface Opened {
  ok: true;
  text: string;
  verified: Verified;
  recording: Recording;
}

export interface Refused {
  ok: false;
  kind: FileFault | 'unreadable';
  message: string;
}

/** Reads, verifies and folds a battle file, here in the browser. It rejects only when `signal` is aborted. */
export async function checkFile(
  rulesets: readonly Ruleset[],
  file: Blob,
  signal: AbortSignal,
  report: (progress: Progress) => void,
): Promise<Opened | Refused> {
  if (file.size > LARGEST_BATTLE_FILE) return { ok: false, kind: 'tooLarge', message: BATTLE_FILE_TOO_LARGE };
  const bytes = await file.arrayBuffer().catch(() => null);
  if (!bytes)
    return {
      ok: false,
      kind: 'unreadable',
      message: 'It may be a folder, or have been moved since you chose it',
    };
  const text = await decoded(bytes).catch(() => null);
  if (text === null)
    return {
      ok: false,
      kind: 'unreadable',
      message: 'The reader could not be fetched. Check your connection',
    };
  const stage = (doing: string, from: number, to: number) => (share: number) =>
    report({ doing, share: from + share * (to - from) });

  const read = await inSlices(readBattleFileSteps(text), signal, stage('Reading the entries', 0, 0.1));
  if (!read.ok)
    return { ok: false, kind: read.kind, message: read.problems.slice(0, 3).map(problemInWords).join('. ') };
  const checking = stage('Checking the chain, the dice and every decision', 0.1, 0.9);
  const verified = await inSlices(verifySteps(rulesets, read.value.entries), signal, checking);
  if (!verified.ok) return verified;

  report({ doing: 'Preparing the review', share: 0.9 });
  try {
    return {
      ok: true,
      text,
      verified,
      recording: await inSlices(Recording.steps(verified.ruleset, read.value), signal),
    };
  } catch (error) {
    // Under another version of the rules, events can be well formed and still make no sense together.
    signal.throwIfAborted();
    return {
      ok: false,
      kind: 'damaged',
      message: `Its entries cannot be reviewed (${(error as Error).message})`,
    };
  }
}
