import { useState } from 'react';
import { asRequestError, type RequestError } from './client';

export interface Action<Args extends unknown[]> {
  run(...args: Args): Promise<void>;
  busy: boolean;
  error: RequestError | undefined;
}

/** Tracks something that a button sets off, so that it can show its progress and its failure. */
export function useAction<Args extends unknown[]>(action: (...args: Args) => Promise<void>): Action<Args> {
  const [busy, setBusy] = useState(false);
  const [error, setError] = useState<RequestError>();
  async function run(...args: Args): Promise<void> {
    setBusy(true);
    setError(undefined);
    try {
      await action(...args);
    } catch (error) {
      setError(asRequestError(error));
    } finally {
      setBusy(false);
    }
  }
  return { run, busy, error };
}
