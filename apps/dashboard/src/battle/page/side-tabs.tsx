import type { Seat } from '@sandtable/battle';
import { useState, type ReactNode } from 'react';
import { Badge, Tabs } from '../../ui';
import { AnalysisPanel } from '../analysis';
import { CoachPanel, type Coach } from '../coach';
import type { ReviewProps } from '../replay/review-props';
import type { TimelineProps } from '../replay/timeline/timeline';
import styles from './battle.module.css';
import { Briefing, Chat, ForkOrigin, NotesPanel, Timeline } from './panels-on-demand';
import { useChat, useUnread } from '../chat/use-chat';
import type { Details, BattleInfo } from '../details';
import { ShareButton } from '../sharing/share-button';

type Tab = 'timeline' | 'analysis' | 'coach' | 'notes' | 'chat' | 'briefing';

interface JournalProps {
  info: BattleInfo;
  /** Null for a file, which has no chat and no link. */
  details: Details | null;
  refreshDetails?(): void;
  seat: Seat | null;
  review: ReviewProps;
  coach: Coach;
  timeline: TimelineProps;
}

/** The timeline, and the tabs beside it. */
export function SideTabs({
  info,
  details,
  refreshDetails,
  seat,
  review,
  coach,
  timeline,
}: JournalProps): ReactNode {
  const [chosen, setTab] = useState<Tab>('timeline');
  const tab = coach.mode ? 'coach' : chosen;
  const [isAskedFor, setAskedFor] = useState(false);
  function choose(wanted: Tab): void {
    setAskedFor(wanted === 'timeline' && !isAskedFor);
    coach.setMode(wanted === 'coach' ? 'advice' : null);
    if (wanted !== 'coach') setTab(wanted);
  }
  const hasCompany = details?.seats.some(({ holder, mine }) => holder !== 'bot' && !mine);
  const chatter = hasCompany ? (seat ?? info.mySeats[0]) : undefined;
  const messages = useChat(details && chatter ? details.id : null);
  const unread = useUnread(details?.id, messages, { seat: chatter, isOnShow: tab === 'chat' });

  const { unit } = timeline.timelineState.filter;
  const [followed, setFollowed] = useState(unit);
  if (followed !== unit) {
    setFollowed(unit);
    setTab('timeline');
    setAskedFor(Boolean(unit));
  }

  const tabs: { id: Tab; label: ReactNode }[] = [
    { id: 'timeline', label: 'Timeline' },
    { id: 'analysis', label: review.file && 'Analysis' },
    { id: 'coach', label: review.file && 'Coach' },
    { id: 'notes', label: (review.stored ?? review.file) && 'Notes' },
    { id: 'chat', label: chatter && <>Chat {unread > 0 && <Badge tone="warning">{unread} new</Badge>}</> },
    { id: 'briefing', label: 'Briefing' },
  ];
  return (
    <section className={styles.sideTabs} data-tab={tab} data-asked={isAskedFor}>
      <Tabs
        tabs={tabs.filter(({ label }) => label)}
        current={tab}
        onChange={choose}
        extra={
          details && (
            <ShareButton
              compact={review.file !== null || chatter !== undefined}
              details={details}
              onRenewed={() => refreshDetails?.()}
              place={{ at: timeline.cursor.at, eyes: timeline.eyes, coach: coach.mode }}
            />
          )
        }
      >
        {tab === 'timeline' && <Timeline {...timeline} />}
        {tab === 'analysis' && <AnalysisPanel {...review} />}
        {tab === 'coach' && <CoachPanel {...review} coach={coach} />}
        {tab === 'notes' && <NotesPanel {...review} />}
        {tab === 'chat' && details && chatter && (
          <Chat details={details} seat={chatter} messages={messages} />
        )}
        {tab === 'briefing' && (
          <Briefing game={review.game} info={info}>
            <ForkOrigin {...review} />
          </Briefing>
        )}
      </Tabs>
    </section>
  );
}
