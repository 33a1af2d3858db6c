import { useEffect, useEffectEvent } from 'react';
import type { DocumentInput } from 'urql';
import { useRead, type QueryState } from '../../api/use-read';
import type { Found, Read } from './read';
import { useScope } from './scope';

interface Named {
  id: string;
  key?: string | null;
}

/** A part of the competition in scope. It is read again when the page around it is ahead of it. */
export function usePart<Data extends Read, Variables extends Named>(
  query: DocumentInput<Data, Variables>,
  variables: NoInfer<Omit<Variables, keyof Named>>,
  pause = false,
): QueryState<Found<Data>> {
  const { id, key, version } = useScope();
  const { data, error, refresh } = useRead(query, { ...variables, id, key } as Variables, { pause });
  const found = data?.competition.__typename === 'Competition' ? data.competition : undefined;
  const behind = !pause && found !== undefined && found.version < version;
  const failedAt = error && version;
  const catchUp = useEffectEvent(refresh);
  useEffect(() => {
    if (behind) catchUp();
  }, [behind, data, failedAt]);
  return { data: found as Found<Data> | undefined, error, refresh };
}
