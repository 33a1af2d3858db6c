import { useRouter } from 'next/navigation';
import type { ReactNode } from 'react';
import { succeed } from '../../api/client';
import { mutation } from '../../api/mutation';
import { ConfirmButton, type ButtonProps } from '../../ui';

const EndBattle = mutation('endBattle', '$battle: ID!');
const RemoveBattle = mutation('removeBattle', '$battle: ID!');

const QUIET: ButtonProps = { tone: 'quiet', size: 'small' };

export function EndButton({ battle }: { battle: string }): ReactNode {
  return (
    <ConfirmButton
      button={{ ...QUIET, icon: 'flag', children: 'End it now' }}
      title="End the battle?"
      confirm="End the battle"
      danger
      onConfirm={() => succeed(EndBattle, { battle })}
    >
      <p>It ends on the score as it stands. This cannot be taken back.</p>
    </ConfirmButton>
  );
}

export function RemoveButton({ battle, isOver }: { battle: string; isOver: boolean }): ReactNode {
  const router = useRouter();
  async function remove(): Promise<void> {
    await succeed(RemoveBattle, { battle });
    router.push('/');
  }
  return (
    <ConfirmButton
      button={{ ...QUIET, icon: 'close', children: 'Remove from my battles' }}
      title="Remove the battle?"
      confirm="Remove the battle"
      danger
      onConfirm={remove}
    >
      <p>
        {isOver ? 'It' : 'It ends now, and'} is deleted for good, with your notes and photos. Export it first
        to keep a copy.
      </p>
    </ConfirmButton>
  );
}
