import { useCallback, useEffect, useState, type Dispatch, type SetStateAction } from 'react';
import { keepDraft, keptDraft } from './kept-drafts';

const NO_PREMISE = (): string => '';

/**
 * `useState` for work that has not been sent: it survives a reload, and the component's going away. It is brought
 * back only under the `premise` that it was last shown with, which is asked for only if there is a draft.
 * With no `key` it is not kept.
 */
export function useUnsent<Value>(
  key: string | null,
  initial: Value,
  premise = NO_PREMISE,
): [Value, Dispatch<SetStateAction<Value>>] {
  const [blank] = useState(initial);
  const restored = (): { key: string | null; value: Value } => ({
    key,
    ...((key && keptDraft<Value>(key, premise)) || { value: blank }),
  });
  const [held, hold] = useState(restored);
  // A shared screen has changed hands.
  const current = held.key === key ? held : restored();
  if (current !== held) hold(current);

  const { value } = current;
  useEffect(() => {
    if (key) keepDraft(key, value === blank ? undefined : { premise: premise(), value });
  }, [key, premise, value, blank]);
  const set = useCallback(
    (change: SetStateAction<Value>) =>
      hold((now) => {
        if (now.key !== key) return now;
        return { key, value: change instanceof Function ? change(now.value) : change };
      }),
    [key],
  );
  return [value, set];
}
