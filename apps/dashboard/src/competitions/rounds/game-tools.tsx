import type { ReactNode } from 'react';
import { ActionButton, DialogButton } from '../../ui';
import { CallTimeOnGame } from '../data/changes';
import { useScope } from '../data/scope';
import { versus } from '../game-words';
import { CallTimeDialog } from './call-time';
import { RulingDialog, type RulingProps } from './ruling-dialog';
import { useRuling } from './use-ruling';

/** What an organiser can do to one published game. */
export function GameTools({ game, caution }: RulingProps): ReactNode {
  const { act } = useScope();
  const rule = useRuling(game);
  const { id, status, claim, battle, result } = game;
  if (status === 'bye') return null;
  const disputed = status === 'disputed';
  return (
    <>
      {status === 'reported' && claim && (
        <ActionButton size="small" action={() => rule(claim)}>
          Accept
        </ActionButton>
      )}
      {!result && battle?.phase === 'playing' && (
        <DialogButton
          size="small"
          icon="clock"
          dialog={(close) => (
            <CallTimeDialog
              what={versus(game)}
              call={(when) => act(CallTimeOnGame, { game: id, when })}
              onClose={close}
            />
          )}
        >
          Call time
        </DialogButton>
      )}
      <DialogButton
        size="small"
        tone={disputed ? 'primary' : 'quiet'}
        dialog={(close) => <RulingDialog game={game} caution={caution} onClose={close} />}
      >
        {result ? 'Correct' : disputed ? 'Settle' : 'More…'}
      </DialogButton>
    </>
  );
}
