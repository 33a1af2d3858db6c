'use client';

import type { ReactNode } from 'react';
import { ButtonLink } from '../ui/button';
import { EmptyState } from '../ui/notice';
import { useTitle } from '../ui/use-title';

export default function NotFound(): ReactNode {
  useTitle('No such page');
  return (
    <EmptyState title="Off the edge of the table" text="There is no page at this address.">
      <ButtonLink href="/">Go to my battles</ButtonLink>
    </EmptyState>
  );
}
