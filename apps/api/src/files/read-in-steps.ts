import {
  checkBattleFile,
  LARGEST_BATTLE_FILE,
  readBattleFile,
  type BattleFile,
  type Checked,
} from '@sandtable/battle';

const ENTRIES_PER_STEP = 25;

function parsed(text: string): { entries?: unknown } | undefined {
  try {
    return text.length > LARGEST_BATTLE_FILE
      ? undefined
      : (JSON.parse(text.replace(/^\uFEFF+/, '')) as object);
  } catch {
    return undefined;
  }
}

/**
 * `readBattleFile`, a few entries at a time: checking the largest file at once takes seconds.
 * Anything amiss is left to `readBattleFile` itself, which names the cause and the entry.
 */
export function* readInSteps(text: string): Generator<void, Checked<BattleFile>> {
  const whole = parsed(text);
  const entries: unknown[] = Array.isArray(whole?.entries) ? whole.entries : [];
  let file: BattleFile | undefined;
  for (let start = 0; start < entries.length; start += ENTRIES_PER_STEP) {
    yield;
    const part = entries.slice(start, start + ENTRIES_PER_STEP);
    const checked = checkBattleFile(
      file ? { format: file.format, entries: part } : { ...whole, entries: part },
    );
    if (!checked.ok) return readBattleFile(text);
    if (file) file.entries.push(...checked.value.entries);
    else file = checked.value;
  }
  return file ? { ok: true, value: file } : readBattleFile(text);
}
