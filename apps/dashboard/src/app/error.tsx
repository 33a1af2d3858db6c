'use client';

import type { ReactNode } from 'react';
import { Button } from '../ui/button';
import { EmptyState } from '../ui/notice';

export default function ErrorPage(): ReactNode {
  return (
    <EmptyState title="This page has failed" text="Every order that was accepted is safe on the server.">
      <Button tone="primary" onClick={() => location.reload()}>
        Load it again
      </Button>
    </EmptyState>
  );
}
