import type { ReactNode } from 'react';
import { ManualList } from '../../shell/manuals/manual-page';
import { readManuals } from '../../shell/manuals/manuals';

export const metadata = { title: 'Rules' };

export default function RulesPage(): ReactNode {
  return <ManualList manuals={readManuals()} />;
}
