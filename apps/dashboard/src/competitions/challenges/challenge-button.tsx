import dynamic from 'next/dynamic';
import type { ReactNode } from 'react';
import { useRead } from '../../api/use-read';
import { DialogButton, type ButtonProps } from '../../ui';
import type { ChallengeDialogProps } from './challenge-dialog';
import { ChallengeChoices } from './operations';

const ChallengeDialog = dynamic(async () => (await import('./challenge-dialog')).ChallengeDialog, {
  ssr: false,
});

type ChallengeButtonProps = Omit<ChallengeDialogProps, 'onClose'> &
  Pick<ButtonProps, 'size' | 'tone' | 'children'>;

export function NewChallengeButton({
  size,
  tone,
  children = 'Challenge',
  ...dialog
}: ChallengeButtonProps): ReactNode {
  return (
    <DialogButton size={size} tone={tone} dialog={(close) => <ChallengeDialog {...dialog} onClose={close} />}>
      {children}
    </DialogButton>
  );
}

/** For a member's view of a place on the roster. Only another member could answer. */
export function ChallengePlayerButton({ club, player }: { club: string; player: string }): ReactNode {
  const members = useRead(ChallengeChoices, { club }).data?.clubMembers;
  const member =
    members?.__typename === 'MemberConnection' &&
    members.edges.find(({ node }) => node.playerId === player)?.node;
  return (
    member &&
    !member.mine && (
      <NewChallengeButton tone="primary" club={club} opponent={{ playerId: player, name: member.name }} />
    )
  );
}
