import { useRouter } from 'next/navigation';
import type { ReactNode } from 'react';
import { change, expected } from '../../api/client';
import { graphql } from '../../api/graphql';
import { ConfirmButton, type ButtonProps } from '../../ui';

const EndBattle = graphql(`
  mutation EndBattle($battle: ID!) {
    endBattle(battle: $battle) {
      __typename
      ... on Failure {
        message
      }
    }
  }
`);

const RemoveBattle = graphql(`
  mutation RemoveBattle($battle: ID!) {
    removeBattle(battle: $battle) {
      __typename
      ... on Failure {
        message
      }
    }
  }
`);

const QUIET: ButtonProps = { tone: 'quiet', size: 'small' };

export function EndButton({ battle }: { battle: string }): ReactNode {
  return (
    <ConfirmButton
      button={{ ...QUIET, icon: 'flag', children: 'End it now' }}
      title="End the battle?"
      confirm="End the battle"
      danger
      onConfirm={async () => expected((await change(EndBattle, { battle })).endBattle, 'Battle')}
    >
      <p>It ends on the score as it stands. This cannot be taken back.</p>
    </ConfirmButton>
  );
}

export function RemoveButton({ battle, isOver }: { battle: string; isOver: boolean }): ReactNode {
  const router = useRouter();
  async function remove(): Promise<void> {
    expected((await change(RemoveBattle, { battle })).removeBattle, 'Battle');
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
