import type { ReactNode } from 'react';
import { Button } from '../../ui';
import { NO_FILTER, type Story } from './timeline/use-story';

/** Narrows the timeline, and the replay's steps, to one unit's story. */
export function FollowButton({ id, story, quiet }: { id: string; story: Story; quiet?: boolean }): ReactNode {
  const followed = story.filter.unit === id;
  const words = `Follow ${story.cast.name(id)}`;
  return (
    <Button
      size="small"
      icon="target"
      pressed={followed}
      {...(quiet ? { tone: 'quiet', label: words } : { children: words })}
      onClick={() => story.setFilter({ ...NO_FILTER, unit: followed ? null : id })}
    />
  );
}
