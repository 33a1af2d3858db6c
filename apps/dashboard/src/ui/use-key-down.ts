import { useEffect, useEffectEvent } from 'react';

/** Hears every key that is pressed on the page, for as long as the component is mounted. */
export function useKeyDown(onKeyDown: (event: KeyboardEvent) => void): void {
  const latest = useEffectEvent(onKeyDown);
  useEffect(() => {
    const listener = (event: KeyboardEvent): void => latest(event);
    addEventListener('keydown', listener);
    return () => removeEventListener('keydown', listener);
  }, []);
}
