import Link from 'next/link';
import { usePathname } from 'next/navigation';
import { useEffect, type ReactNode } from 'react';
import { useStore } from '../../api/store';
import { Icon } from '../../ui/icon';
import styles from './bell.module.css';
import { followInbox } from './follow-inbox';
import { inbox } from './unread';

const BATTLE_PAGE = /^\/battles\/([0-9a-f]{8}(?:-[0-9a-f]{4}){3}-[0-9a-f]{12})\/?$/;

export function Bell({ guestId }: { guestId: string }): ReactNode {
  const { unread } = useStore(inbox);
  const battleId = BATTLE_PAGE.exec(usePathname())?.[1];
  useEffect(() => {
    const leaving = new AbortController();
    followInbox(guestId, battleId, leaving.signal);
    return () => leaving.abort();
  }, [guestId, battleId]);
  const label = unread > 0 ? `Inbox, ${unread} unread` : 'Inbox';
  return (
    <Link href="/inbox" prefetch={false} className={styles.bell} aria-label={label} title={label}>
      <Icon name="bell" size={18} />
      {unread > 0 && <span>{unread > 99 ? '99+' : unread}</span>}
    </Link>
  );
}
