import { useEffect, useState, type ReactNode } from 'react';
import styles from './tabletop.module.css';

/** False where the browser will not keep the screen on: over plain HTTP, or to save the battery. */
function useWakeLock(): boolean {
  const [isAllowed, setAllowed] = useState('wakeLock' in navigator);
  useEffect(() => {
    if (!('wakeLock' in navigator)) return undefined;
    let lock: Promise<WakeLockSentinel | null> | undefined;
    // The browser lets go of the lock whenever the page is hidden.
    function hold(): void {
      if (document.visibilityState !== 'visible') return;
      lock = navigator.wakeLock.request('screen').catch(() => null);
      void lock.then((held) => setAllowed(held !== null));
    }
    hold();
    document.addEventListener('visibilitychange', hold);
    return () => {
      document.removeEventListener('visibilitychange', hold);
      void lock?.then((held) => held?.release());
    };
  }, []);
  return isAllowed;
}

/** Keeps the screen on while it is shown, or says that it cannot. */
export function StayAwake(): ReactNode {
  return (
    !useWakeLock() && (
      <p className={styles.asleep}>
        This browser will not keep the screen on here. Nothing is lost if it sleeps.
      </p>
    )
  );
}
