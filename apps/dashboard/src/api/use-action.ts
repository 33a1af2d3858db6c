import { useState } from 'react';
import { asTrouble, type Trouble } from './client';

export interface Action<Args extends unknown[]> {
  run(...args: Args): Promise<void>;
  busy: boolean;
  trouble: Trouble | undefined;
}

/** Tracks something that a button sets off, so that it can show its progress and its failure. */
export function useAction<Args extends unknown[]>(action: (...args: Args) => Promise<void>): Action<Args> {
  const [busy, setBusy] = useState(false);
  const [trouble, setTrouble] = useState<Trouble>();
  async function run(...args: Args): Promise<void> {
    setBusy(true);
    setTrouble(undefined);
    try {
      await action(...args);
    } catch (error) {
      setTrouble(asTrouble(error));
    } finally {
      setBusy(false);
    }
  }
  return { run, busy, trouble };
}
