import type { ReactNode } from 'react';
import { Button } from '../../ui';
import { NO_FILTER, type TimelineState } from './timeline/use-timeline';

/** Narrows the timeline, and the replay's steps, to one unit's story. */
export function FollowButton({
  id,
  timelineState,
  quiet,
}: {
  id: string;
  timelineState: TimelineState;
  quiet?: boolean;
}): ReactNode {
  const followed = timelineState.filter.unit === id;
  const words = `Follow ${timelineState.cast.name(id)}`;
  return (
    <Button
      size="small"
      icon="target"
      pressed={followed}
      {...(quiet ? { tone: 'quiet', label: words } : { children: words })}
      onClick={() => timelineState.setFilter({ ...NO_FILTER, unit: followed ? null : id })}
    />
  );
}
