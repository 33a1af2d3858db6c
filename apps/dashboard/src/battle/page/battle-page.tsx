'use client';

import { useMemo, type ReactNode } from 'react';
import { SignInButton } from '../../account/session/guards';
import { download, useDownload } from '../../api/download';
import { useRead } from '../../api/use-read';
import { WithIdFromAddress, EmptyState, ButtonLink, Loading, onDemand, Row, Unavailable } from '../../ui';
import { BattleDetails } from '../details';

// The page itself is small, so that React can start while the screen and the game are still on their way.
const screen = download(() => import('./battle-of-game'));
const BattleOfGame = onDemand(screen, 'BattleOfGame', 'the battle');

function Battle({ id }: { id: string }): ReactNode {
  const key = new URLSearchParams(location.search).get('key') ?? undefined;
  const { data, error, refresh } = useRead(BattleDetails, { id, key });
  useDownload(screen);
  const skew = useMemo(() => (data ? data.server.now - Date.now() : 0), [data]);
  if (!data)
    return error ? (
      <Unavailable what="the battle" error={error} retry={refresh} />
    ) : (
      <Loading what="the battle" />
    );

  const { battle } = data;
  if (battle.__typename !== 'Battle') {
    const [title, text] = {
      NotFound: ['No such battle', 'Check the address: this server has no battle there.'],
      Forbidden: [
        'This battle is private',
        'Ask one of its players for the spectator link. If you have a seat, sign in, open your recovery link, or ask the creator to offer it again.',
      ],
    }[battle.__typename as Exclude<typeof battle.__typename, 'Conflict'>] as [string, string];
    return (
      <EmptyState title={title} text={text}>
        <Row>
          {battle.__typename === 'Forbidden' && <SignInButton />}
          <ButtonLink href="/">Go to my battles</ButtonLink>
        </Row>
      </EmptyState>
    );
  }
  return <BattleOfGame details={battle} skew={skew} refreshDetails={refresh} spectatorKey={key} />;
}

export function BattlePage(): ReactNode {
  return <WithIdFromAddress what="the battle">{(id) => <Battle id={id} />}</WithIdFromAddress>;
}
