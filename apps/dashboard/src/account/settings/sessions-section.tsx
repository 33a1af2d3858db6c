import type { ReactNode } from 'react';
import { change } from '../../api/client';
import { graphql } from '../../api/graphql';
import { mutation } from '../../api/mutation';
import { useRead } from '../../api/use-read';
import { ActionButton, Badge, DataTable, dayInWords, Loaded, Section } from '../../ui';

const MySessions = graphql(`
  query MySessions {
    mySessions {
      id
      label
      isCurrent
      createdAt
    }
  }
`);

const EndSession = mutation('endSession', '$id: ID!');

export function SessionsSection(): ReactNode {
  const reading = useRead(MySessions, {});
  return (
    <Section title="Browsers" hint="Where you are signed in.">
      <Loaded reading={reading} what="your sessions">
        {({ mySessions }) => (
          <DataTable
            label="Browsers"
            cards
            rows={mySessions}
            keyOf={({ id }) => id}
            columns={[
              { header: 'Name', main: true, cell: ({ label }) => label },
              { header: 'Since', cell: ({ createdAt }) => dayInWords(createdAt) },
              {
                header: 'End',
                actions: true,
                cell: ({ id, isCurrent }) =>
                  isCurrent ? (
                    <Badge tone="accent">This browser</Badge>
                  ) : (
                    <ActionButton
                      size="small"
                      action={() => change(EndSession, { id }).then(reading.refresh)}
                    >
                      Sign out
                    </ActionButton>
                  ),
              },
            ]}
          />
        )}
      </Loaded>
    </Section>
  );
}
