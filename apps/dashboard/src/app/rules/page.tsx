import type { ReactNode } from 'react';
import { ManualList } from '../../features/rules/manual-page';
import { readManuals } from '../../features/rules/manuals';

export const metadata = { title: 'Rules' };

export default function RulesPage(): ReactNode {
  return <ManualList manuals={readManuals()} />;
}
