import { useState, type ReactNode } from 'react';
import { useDownload } from '../../api/download';
import { listedGame, type ListedGame } from '../../games/catalogue';
import { ButtonLink, EmptyState, Loaded } from '../../ui';
import { Feed } from '../feed/feed';
import { BattleScreen, type BattleContext } from './battle-screen';
import { SharedScreen } from './shared-screen';

function OwnScreen({
  spectatorKey: key,
  ...setting
}: BattleContext & { spectatorKey: string | undefined }): ReactNode {
  const { game, details } = setting;
  const [feed] = useState(
    () => new Feed(game.wire, { id: details.id, key, viewer: details.mySeats[0] ?? 'spectator' }),
  );
  return <BattleScreen {...setting} feed={feed} />;
}

type BattleOfGameProps = Omit<BattleContext, 'game'> & { spectatorKey: string | undefined };

function KnownGame({ listed, spectatorKey, ...rest }: BattleOfGameProps & { listed: ListedGame }): ReactNode {
  const { mySeats } = rest.details;
  return (
    <Loaded reading={useDownload(listed.ui)} what="the battle">
      {(game) =>
        mySeats.length > 1 ? (
          <SharedScreen {...rest} game={game} />
        ) : (
          <OwnScreen key={mySeats[0]} {...rest} {...{ game, spectatorKey }} />
        )
      }
    </Loaded>
  );
}

/** A battle that the viewer may see, once its game has been downloaded. */
export function BattleOfGame(props: BattleOfGameProps): ReactNode {
  const listed = listedGame(props.details.scenario.ruleset);
  return listed ? (
    <KnownGame {...props} listed={listed} />
  ) : (
    <EmptyState
      title="An unknown game"
      text="This dashboard cannot show the game that this battle was fought in."
    >
      <ButtonLink href="/">Go to my battles</ButtonLink>
    </EmptyState>
  );
}
