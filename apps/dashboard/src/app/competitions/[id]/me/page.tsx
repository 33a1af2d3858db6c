import type { ReactNode } from 'react';
import { EarlyCompetition } from '../../../../competitions/data/early-competition';
import { MyTable } from '../../../../competitions/data/my-table';
import { MyTablePage } from '../../../../competitions/my-table/my-table-page';

export const metadata = { title: 'My table' };

export default function Page(): ReactNode {
  return (
    <>
      <EarlyCompetition query={MyTable} />
      <MyTablePage />
    </>
  );
}
