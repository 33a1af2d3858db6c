'use client';

import { Suspense, useMemo, useState, type ReactNode } from 'react';
import { SignInButton } from '../../account/session/guards';
import { useRead } from '../../api/use-read';
import { listedGame, useGame, type ListedGame } from '../../games/catalogue';
import { WithIdFromAddress, EmptyState, ButtonLink, Loading, Row, Unavailable } from '../../ui';
import { BattleScreen, type BattleContext } from './battle-screen';
import { BattleDetails } from '../details';
import { Feed } from '../feed/feed';
import { SharedScreen } from './shared-screen';

function OwnScreen({
  spectatorKey: key,
  ...setting
}: BattleContext & { spectatorKey: string | undefined }): ReactNode {
  const { game, details } = setting;
  const [feed] = useState(
    () => new Feed(game.ruleset, { id: details.id, key, viewer: details.mySeats[0] ?? 'spectator' }),
  );
  return <BattleScreen {...setting} feed={feed} />;
}

type BattleOfGameProps = Omit<BattleContext, 'game'> & {
  listed: ListedGame;
  spectatorKey: string | undefined;
};

function BattleOfGame({ listed, spectatorKey, ...rest }: BattleOfGameProps): ReactNode {
  const setting = { ...rest, game: useGame(listed) };
  const { mySeats } = rest.details;
  return mySeats.length > 1 ? (
    <SharedScreen {...setting} />
  ) : (
    <OwnScreen key={mySeats[0]} {...setting} spectatorKey={spectatorKey} />
  );
}

function Battle({ id }: { id: string }): ReactNode {
  const key = new URLSearchParams(location.search).get('key') ?? undefined;
  const { data, error, refresh } = useRead(BattleDetails, { id, key });
  const skew = useMemo(() => (data ? data.server.now - Date.now() : 0), [data]);
  if (!data)
    return error ? (
      <Unavailable what="the battle" error={error} retry={refresh} />
    ) : (
      <Loading what="the battle" />
    );

  const { battle } = data;
  const game = battle.__typename === 'Battle' && listedGame(battle.scenario.ruleset);
  if (battle.__typename !== 'Battle' || !game) {
    const [title, text] = {
      NotFound: ['No such battle', 'Check the address: this server has no battle there.'],
      Forbidden: [
        'This battle is private',
        'Ask one of its players for the spectator link. If you have a seat, sign in, open your recovery link, or ask the creator to offer it again.',
      ],
      Battle: ['An unknown game', 'This dashboard cannot show the game that this battle was fought in.'],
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
  return (
    <Suspense fallback={<Loading what="the battle" />}>
      <BattleOfGame listed={game} details={battle} skew={skew} refreshDetails={refresh} spectatorKey={key} />
    </Suspense>
  );
}

export function BattlePage(): ReactNode {
  return <WithIdFromAddress what="the battle">{(id) => <Battle id={id} />}</WithIdFromAddress>;
}
