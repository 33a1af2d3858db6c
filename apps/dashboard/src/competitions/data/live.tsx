import { useEffect, useEffectEvent, useState, type ReactNode } from 'react';
import type { DocumentInput } from 'urql';
import { follow } from '../../api/follow';
import { useConnectionDropped } from '../../api/socket';
import { useRead } from '../../api/use-read';
import { EmptyState, ButtonLink, Loading, Notice, Row, Unavailable } from '../../ui';
import { signInPath } from '../../account/session/use-me';
import styles from '../competitions.module.css';
import { keepKey, keptKey, keyInAddress } from './keys';
import { Changed } from './my-table';
import type { Found, Read } from './read';
import { CompetitionScope } from './scope';
import { PointRulesContext } from './scoring-context';

/** Results come in bursts at the end of a round, and one reading serves a whole burst. */
const GATHER_FOR = 250;

/** The newest version that the server has announced; null once it will announce no more. */
function useNewestVersion(id: string, key: string | undefined, mine: boolean): number | null {
  const [newest, setNewest] = useState<number | null>(0);
  useEffect(() => {
    const listening = new AbortController();
    void follow({
      document: Changed,
      variables: () => ({ id, key, mine }),
      onData: ({ competitionChanged: news }) => {
        setNewest(news.__typename === 'CompetitionVersion' ? news.version : null);
        if (news.__typename !== 'CompetitionVersion') listening.abort();
      },
      signal: listening.signal,
    });
    return () => listening.abort();
  }, [id, key, mine]);
  return newest;
}

function OutOfReach({ forbidden }: { forbidden: boolean }): ReactNode {
  const [title, text] = forbidden
    ? [
        'This competition is not public',
        'It may not have opened yet. Sign in as a member of its club, or ask an organiser for your personal link.',
      ]
    : [
        'No such competition',
        'Check the address. It may have been deleted, or be open only to its own club.',
      ];
  return (
    <EmptyState title={title} text={text}>
      <Row>
        <ButtonLink tone="primary" href={signInPath(location.pathname + location.search)}>
          Sign in
        </ButtonLink>
        <ButtonLink href="/competitions">See the competitions</ButtonLink>
      </Row>
    </EmptyState>
  );
}

type Timed = Read & { server: { now: number } };

interface LiveProps<Data extends Timed> {
  id: string;
  query: DocumentInput<Data, { id: string; key?: string | null }>;
  accessKey?: string;
  /** For a page that shows only the reader's own part, and need not hear of the rest. */
  mine?: boolean;
  onRefused?(): void;
  children(competition: Found<Data>): ReactNode;
}

/** A competition that keeps itself up to date, with its loading, offline and error states. */
export function LiveCompetition<Data extends Timed>(props: LiveProps<Data>): ReactNode {
  const {
    id,
    query,
    accessKey: key = keyInAddress() ?? keptKey(id),
    mine = false,
    onRefused,
    children,
  } = props;
  const { data, error, refresh } = useRead(query, { id, key });
  const newest = useNewestVersion(id, key, mine);
  const dropped = useConnectionDropped();
  const behind = data?.competition.__typename === 'Competition' && data.competition.version < (newest ?? 0);
  const catchUp = useEffectEvent(refresh);
  useEffect(() => {
    if (!behind) return undefined;
    const timer = setTimeout(() => catchUp(), GATHER_FOR);
    return () => clearTimeout(timer);
  }, [behind, data]);
  useEffect(() => {
    if (newest === null) catchUp();
  }, [newest]);

  // A personal key that has been replaced would otherwise lock this phone out for good.
  const refused = data !== undefined && data.competition.__typename !== 'Competition';
  const forgetKey = useEffectEvent(() => {
    if (key === keptKey(id)) keepKey(id, undefined);
    onRefused?.();
  });
  useEffect(() => {
    if (refused) forgetKey();
  }, [refused]);

  const what = 'the competition';
  if (!data)
    return error ? <Unavailable what={what} error={error} retry={refresh} /> : <Loading what={what} />;
  const { competition, server } = data;
  if (competition.__typename !== 'Competition')
    return <OutOfReach forbidden={competition.__typename === 'Forbidden'} />;
  return (
    <CompetitionScope
      id={id}
      accessKey={key}
      version={competition.version}
      now={server.now}
      refresh={refresh}
    >
      {(dropped || error) && (
        <div className={styles.offline}>
          <Notice tone="warning">
            {error && !error.offline ? error.message : 'No connection. Reconnecting…'} This page may be out of
            date.
          </Notice>
        </div>
      )}
      <PointRulesContext value={competition.plan?.settings}>
        {children(competition as Found<Data>)}
      </PointRulesContext>
    </CompetitionScope>
  );
}
