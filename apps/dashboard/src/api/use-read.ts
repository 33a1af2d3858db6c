import { useCallback, useEffect, useMemo, useState } from 'react';
import { useQuery, type AnyVariables, type DocumentInput } from 'urql';
import { useInBrowser } from './use-in-browser';
import { requestErrorOf, type RequestError } from './client';

const RETRY_AFTER = 3000;

export interface QueryState<Data> {
  data: Data | undefined;
  error: RequestError | undefined;
  refresh(): void;
}

/** A query that keeps trying while the server cannot be reached. Show it with `<Loaded>`. */
export function useRead<Data, Variables extends AnyVariables>(
  query: DocumentInput<Data, Variables>,
  variables: Variables,
  { pause = false, every }: { pause?: boolean; every?: number } = {},
): QueryState<Data> {
  const inBrowser = useInBrowser();
  const [{ data, error: failure, fetching }, execute] = useQuery<Data, AnyVariables>({
    query: query as DocumentInput<Data, AnyVariables>,
    variables,
    pause: pause || !inBrowser,
  });
  const error = useMemo(() => failure && requestErrorOf(failure), [failure]);
  const refresh = useCallback(() => execute({ requestPolicy: 'network-only' }), [execute]);

  const wait = error?.offline ? RETRY_AFTER : every;
  useEffect(() => {
    if (wait === undefined || fetching || pause) return undefined;
    const timer = setTimeout(refresh, wait);
    return () => clearTimeout(timer);
  }, [wait, fetching, pause, refresh]);

  return { data: useLastKnown(data ?? undefined), error, refresh };
}

/** A failed refresh leaves the page as it was. */
function useLastKnown<Data>(data: Data | undefined): Data | undefined {
  const [known, setKnown] = useState(data);
  if (data !== undefined && data !== known) setKnown(data);
  return data ?? known;
}
