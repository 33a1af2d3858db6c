import { traitsOf } from '@sandtable/competition';
import { useState, type ReactNode } from 'react';
import { useAction } from '../../api/use-action';
import { Button, ErrorToast } from '../../ui';
import { SwapPlayers } from '../data/changes';
import type { RoundProps } from '../data/competition';
import { useScope } from '../data/scope';
import type { GameSide } from '../data/shapes';
import { GameSideMark } from '../game-sides';
import { figure } from '../words';
import styles from './rounds.module.css';

type Named = { id: string; name: string };
type Pairing = { first: Named; second: Named | null };

interface Draft extends RoundProps {
  noun: 'player' | 'team';
  /** Who could be paired, and is not. */
  unpaired: readonly Named[];
  points: Map<string, number>;
}

interface Swapping {
  hint: string;
  name(entrant: Named, side?: GameSide): ReactNode;
  leftOut: ReactNode[];
  toneOf(pairing: Pairing): 'warning' | false;
  toast: ReactNode;
}

/** The names in a draft, as buttons. Pressing one and then another swaps the two. */
export function useSwapping({ competition, round, noun, unpaired, points }: Draft): Swapping {
  const { act } = useScope();
  const expectedRevision = round.pairingsRevision;
  const [held, setHeld] = useState<Named>();
  const pick = useAction(async (entrant: Named) => {
    setHeld(held ? undefined : entrant);
    if (held && held.id !== entrant.id)
      await act(SwapPlayers, { round: round.number, first: held.id, second: entrant.id, expectedRevision });
  });
  const warned = new Set(round.warnings.flatMap(({ entrants }) => entrants));
  const knockout = round.stage === 'cut' || traitsOf(competition.format).isKnockout;
  const name: Swapping['name'] = (entrant, side) => (
    <span key={entrant.id} className={styles.seated}>
      <Button size="small" pressed={held?.id === entrant.id} onClick={() => void pick.run(entrant)}>
        {side && <GameSideMark side={side} />}
        {entrant.name}
      </Button>
      {round.number > 1 && <small>{figure(points.get(entrant.id) ?? 0)} pts</small>}
    </span>
  );
  return {
    hint: held
      ? `Now press the ${noun === 'team' ? 'team that' : 'player who'} is to change places with ${held.name}.`
      : `To swap two ${noun}s, press one name and then the other.`,
    name,
    leftOut: knockout ? [] : unpaired.map((each) => name(each)),
    toneOf: ({ first, second }) => (warned.has(first.id) || warned.has(second?.id ?? '')) && 'warning',
    toast: <ErrorToast error={pick.error} />,
  };
}
