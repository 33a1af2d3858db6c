'use client';

import type { ReactNode } from 'react';
import { Button } from '../ui/button';
import { Blank } from '../ui/notice';

export default function ErrorPage(): ReactNode {
  return (
    <Blank title="This page has failed" text="Every order that was accepted is safe on the server.">
      <Button tone="primary" onClick={() => location.reload()}>
        Load it again
      </Button>
    </Blank>
  );
}
