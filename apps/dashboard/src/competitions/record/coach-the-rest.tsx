import { useEffect, useEffectEvent, useRef, useState, type ReactNode } from 'react';
import { succeed } from '../../api/client';
import { useAction } from '../../api/use-action';
import { Button, ErrorToast, Hint } from '../../ui';
import { CoachOwnBattle, type OwnGame } from './operations';

const LOOK_AGAIN_AFTER = 3000;

/** Asks for one battle at a time, the latest first, for as long as the page is open. Each is tried once. */
export function CoachTheRest({ games, refresh }: { games: OwnGame[]; refresh(): void }): ReactNode {
  const [isWanted, setWanted] = useState(false);
  const asked = useRef(new Set<string | null>());
  const left = games.filter(({ coaching }) => coaching !== null && coaching !== 'done');
  const isWorking = left.some(({ coaching }) => coaching === 'working');
  const step = useAction(async () => {
    const battle = left.find(({ battleId }) => !asked.current.has(battleId))?.battleId;
    if (isWorking || !isWanted) return refresh();
    if (!battle) return setWanted(false);
    asked.current.add(battle);
    await succeed(CoachOwnBattle, { battle }).catch((error: unknown) => {
      setWanted(false);
      throw error;
    });
    refresh();
  });
  const goOn = useEffectEvent(() => void step.run());
  useEffect(() => {
    if (!isWanted && !isWorking) return undefined;
    if (!isWorking) goOn();
    const timer = setInterval(() => goOn(), LOOK_AGAIN_AFTER);
    return () => clearInterval(timer);
  }, [isWanted, isWorking]);

  if (left.length === 0) return null;
  function toggle(): void {
    asked.current.clear();
    setWanted(!isWanted);
  }
  return (
    <>
      {isWanted && <Hint>{left.length} to go. Keep this page open.</Hint>}
      <Button icon={isWanted ? 'pause' : 'bulb'} onClick={toggle}>
        {isWanted ? 'Stop after this one' : `Coach the rest (${left.length})`}
      </Button>
      <ErrorToast error={step.error} />
    </>
  );
}
