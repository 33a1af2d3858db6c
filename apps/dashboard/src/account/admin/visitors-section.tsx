'use client';

import { counted } from '@sandtable/battle';
import type { ReactNode } from 'react';
import { succeed } from '../../api/client';
import { useRead } from '../../api/use-read';
import { ConfirmButton, DataTable, dayInWords, Loaded, Section } from '../../ui';
import { EraseVisitors, VisitorGroups } from './admin-operations';

function sizeInWords(bytes: number): string {
  return `${Math.max(bytes / 2 ** 20, 0.1).toFixed(1)} MB`;
}

export function VisitorsSection(): ReactNode {
  const reading = useRead(VisitorGroups, {});
  async function erase(group: string): Promise<void> {
    for (let hasMore = true; hasMore;) ({ hasMore } = await succeed(EraseVisitors, { group }));
    reading.refresh();
  }
  return (
    <Section title="Visitors who store most">
      <Loaded reading={reading} what="the visitors">
        {({ visitorGroups }) =>
          visitorGroups.__typename === 'VisitorGroups' && (
            <DataTable
              label="Visitors"
              cards
              empty="No visitor stores anything."
              rows={visitorGroups.groups}
              keyOf={({ id }) => id}
              columns={[
                {
                  header: 'Who',
                  main: true,
                  cell: ({ people, isOneAddress }) =>
                    people === 0
                      ? 'What erased visitors left behind'
                      : `${counted(people, 'visitor')} at ${isOneAddress ? 'one address' : 'unknown addresses'}`,
                },
                { header: 'Stored', cell: ({ bytes }) => sizeInWords(bytes) },
                { header: 'Newest came', cell: ({ newestAt }) => newestAt && dayInWords(newestAt) },
                {
                  header: 'Actions',
                  actions: true,
                  cell: ({ id, people, bytes, isOneAddress }) => (
                    <ConfirmButton
                      button={{ size: 'small', icon: 'trash', label: `Erase ${counted(people, 'visitor')}` }}
                      title={`Erase ${counted(people, 'visitor')}, with ${sizeInWords(bytes)}?`}
                      confirm="Erase for good"
                      danger
                      onConfirm={() => erase(id)}
                    >
                      <p>
                        These guests and new accounts are deleted, with what they wrote, and with the battles
                        and clubs that nobody else is in. They concede any unfinished battle against somebody
                        else.
                      </p>
                      {!isOneAddress && people > 1 && (
                        <p>They came on the same day, and may have nothing else in common.</p>
                      )}
                    </ConfirmButton>
                  ),
                },
              ]}
            />
          )
        }
      </Loaded>
    </Section>
  );
}
