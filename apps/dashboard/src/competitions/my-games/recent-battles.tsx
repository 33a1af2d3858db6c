import type { ReactNode } from 'react';
import { useRefreshWithInbox } from '../../account/inbox/unread';
import { useRead } from '../../api/use-read';
import { BattleRows } from '../../battle/list/battle-list';
import { MyBattles } from '../../battle/list/queries';
import { Loaded, Section } from '../../ui';

const MOST = 5;

/** The battles that were played last, less those in `shown`, which the page lists already. */
export function RecentBattles({
  shown,
  every,
}: {
  shown: readonly (string | null)[];
  every: number;
}): ReactNode {
  const reading = useRead(MyBattles, { after: null }, { every });
  useRefreshWithInbox(reading.refresh);
  return (
    <Loaded reading={reading} what="your recent battles">
      {({ myBattles, server }) => {
        const battles = myBattles.edges
          .map(({ node }) => node)
          .filter(({ id }) => !shown.includes(id))
          .sort((one, other) => other.updatedAt - one.updatedAt)
          .slice(0, MOST);
        return (
          battles.length > 0 && (
            <Section title="Recent battles">
              <BattleRows battles={battles} now={server.now} />
            </Section>
          )
        );
      }}
    </Loaded>
  );
}
