import type { graphql } from '../../api/graphql';
import type { IconName } from '../../ui';

export type Kind = ReturnType<typeof graphql.scalar<'NotificationKind'>>;

export const KINDS: Record<Kind, { name: string; icon: IconName }> = {
  yourTurn: { name: 'Your turn', icon: 'play' },
  challenge: { name: 'A challenge, or its answer', icon: 'target' },
  pairing: { name: 'Your pairing', icon: 'trophy' },
  resultToConfirm: { name: 'A result to confirm', icon: 'check' },
  deadline: { name: 'A deadline coming', icon: 'clock' },
  placeFromWaitingList: { name: 'A place from the waiting list', icon: 'person' },
  listReturned: { name: 'An army list returned', icon: 'undo' },
  announcement: { name: 'An announcement', icon: 'note' },
  battleFinished: { name: 'A battle’s end', icon: 'flag' },
};
