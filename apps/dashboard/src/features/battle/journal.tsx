import type { Seat } from '@sandtable/battle';
import { useState, type ReactNode } from 'react';
import type { GameUi } from '../../games/game-ui';
import { Badge, Tabs } from '../../ui';
import styles from './battle.module.css';
import { Briefing } from './briefing';
import { Chat } from './chat/chat';
import { useChat } from './chat/use-chat';
import type { Details } from './details';
import type { Entry } from './feed/feed';
import { ShareButton } from './sharing/share-button';
import { Timeline } from './timeline/timeline';
import type { Cursor } from './timeline/use-cursor';

type Tab = 'timeline' | 'chat' | 'briefing';

interface JournalProps {
  game: GameUi;
  details: Details;
  entries: readonly Entry[];
  cursor: Cursor;
  seat: Seat | null;
}

/** The timeline, the chat and the briefing. */
export function Journal({ game, details, entries, cursor, seat }: JournalProps): ReactNode {
  const [tab, setTab] = useState<Tab>('timeline');
  const hasCompany = details.seats.some(({ holder, mine }) => holder !== 'bot' && !mine);
  const chatter = hasCompany ? (seat ?? details.mySeats[0]) : undefined;
  const messages = useChat(chatter ? details.id : null);
  const [read, setRead] = useState(0);
  if (tab === 'chat' && read !== messages.length) setRead(messages.length);
  const unread =
    messages.length - Math.max(read, messages.findLastIndex((message) => message.seat === chatter) + 1);

  const tabs: { id: Tab; label: ReactNode }[] = [
    { id: 'timeline', label: 'Timeline' },
    { id: 'chat', label: <>Chat {unread > 0 && <Badge tone="warning">{unread} new</Badge>}</> },
    { id: 'briefing', label: 'Briefing' },
  ];
  return (
    <section className={styles.journal}>
      <Tabs
        tabs={tabs.filter(({ id }) => chatter || id !== 'chat')}
        current={tab}
        onChange={setTab}
        extra={<ShareButton details={details} at={cursor.at} />}
      >
        {tab === 'timeline' && <Timeline entries={entries} cursor={cursor} />}
        {tab === 'chat' && chatter && <Chat details={details} seat={chatter} messages={messages} />}
        {tab === 'briefing' && <Briefing game={game} details={details} />}
      </Tabs>
    </section>
  );
}
