import type { ReactNode } from 'react';
import { expected, read } from '../../api/client';
import { graphql } from '../../api/graphql';
import { ActionButton, download, type ButtonProps } from '../../ui';

const Outcome = graphql(`
  fragment CsvOutcomeParts on CsvOutcome @_unmask {
    __typename
    ... on CsvFile {
      name
      text
    }
    ... on Failure {
      message
    }
  }
`);

const ExportClubTable = graphql(
  `
    query ExportClubTable($id: ID!, $table: ClubTable!) {
      outcome: exportClubTable(id: $id, table: $table) {
        ...CsvOutcomeParts
      }
    }
  `,
  [Outcome],
);

const ExportCompetitionTable = graphql(
  `
    query ExportCompetitionTable($id: ID!, $table: CompetitionTable!, $key: String) {
      outcome: exportCompetitionTable(id: $id, table: $table, key: $key) {
        ...CsvOutcomeParts
      }
    }
  `,
  [Outcome],
);

const CLUB_TABLES = ['roster', 'ratings', 'winRates', 'audit'] as const;

type ClubTable = (typeof CLUB_TABLES)[number];
type Table = ClubTable | 'entrants' | 'pairings' | 'results' | 'standings';

interface ExportProps extends ButtonProps {
  table: Table;
  /** The club or the competition that has the table. */
  id: string;
  /** The key in the link by which a competition is being read. */
  linkKey?: string | null;
}

const isClubTable = (table: Table): table is ClubTable => CLUB_TABLES.some((each) => each === table);

export function ExportButton({
  table,
  id,
  linkKey,
  children = 'Export CSV',
  ...look
}: ExportProps): ReactNode {
  async function save(): Promise<void> {
    const { outcome } = await (isClubTable(table)
      ? read(ExportClubTable, { id, table })
      : read(ExportCompetitionTable, { id, table, key: linkKey }));
    const { name, text } = expected(outcome, 'CsvFile');
    download(name, text, 'text/csv');
  }
  return (
    <ActionButton icon="download" {...look} action={save}>
      {children}
    </ActionButton>
  );
}
