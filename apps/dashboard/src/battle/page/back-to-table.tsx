import { useState, type ReactNode } from 'react';
import { ButtonLink } from '../../ui';

/** On a battle's page, leads a player who came from a competition back to it. */
export function BackToTable(): ReactNode {
  const [competition] = useState(() => new URLSearchParams(location.search).get('competition'));
  if (!competition) return null;
  return (
    <ButtonLink size="small" icon="back" href={`/competitions/${encodeURIComponent(competition)}/me`}>
      My table
    </ButtonLink>
  );
}
