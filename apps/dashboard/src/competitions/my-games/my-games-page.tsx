'use client';

import type { ReactNode } from 'react';
import { useRefreshWithInbox } from '../../account/inbox/unread';
import { SignInButton } from '../../account/session/guards';
import { useMe } from '../../account/session/use-me';
import { useRead } from '../../api/use-read';
import {
  EmptyState,
  ButtonLink,
  Loaded,
  Notice,
  Page,
  PageHeader,
  Row,
  Section,
  TextLink,
  timeInWords,
} from '../../ui';
import {
  FindGameButton,
  OtherChallenges,
  ReceivedChallenges,
  useMyChallenges,
} from '../challenges/my-challenges';
import styles from '../competitions.module.css';
import { CompetitionScope } from '../data/scope';
import { PointRulesContext } from '../data/scoring-context';
import { MyGame } from '../my-table/my-game';
import { MyGames, type MyGamesData, type Waiting } from './operations';
import { RecentBattles } from './recent-battles';
import { YourTurn } from './your-turn';

const LOOK_AGAIN_AFTER = 10_000;

const PROMPTS: Record<Waiting['prompts'][number]['kind'], { says: string; button: string }> = {
  chooseBoards: { says: 'As captain, you have a choice to make in', button: 'Choose' },
  listReturned: { says: 'Your army list was returned in', button: 'See why' },
  listDue: { says: 'Your army list is wanted for', button: 'Hand it in' },
  factionDue: { says: 'Your faction is wanted for', button: 'Give it' },
};

function Games({
  title,
  games,
  now,
  refresh,
}: {
  title: string;
  games: Waiting['games'];
  now: number;
  refresh(): void;
}): ReactNode {
  if (games.length === 0) return null;
  return (
    <Section title={title}>
      <div className={styles.cards}>
        {games.map(({ competition: { id, name, format }, settings, game }) => (
          <CompetitionScope key={game.id} id={id} now={now} refresh={refresh}>
            <PointRulesContext value={settings}>
              <MyGame
                game={game}
                side={game.mySide ?? 'first'}
                format={format}
                heading={
                  <>
                    <TextLink href={`/competitions/${id}`}>{name}</TextLink> · {game.roundName}
                  </>
                }
              />
            </PointRulesContext>
          </CompetitionScope>
        ))}
      </div>
    </Section>
  );
}

interface ListsProps {
  data: MyGamesData;
  hasChallenges: boolean;
  refresh(): void;
}

function Lists({ data: { myGames, server }, hasChallenges, refresh }: ListsProps): ReactNode {
  const { yourTurn, seatsOnOffer, games, checkIns, prompts } = myGames;
  const shared = { now: server.now, refresh };
  const isSignedOut = useMe()?.account === null;
  if (
    yourTurn.length + seatsOnOffer.length + games.length + checkIns.length + prompts.length === 0 &&
    !hasChallenges
  ) {
    return (
      <EmptyState
        title="Nothing is waiting for you"
        text={`Battles in which it is your turn appear here, with challenges and your games in competitions.${isSignedOut ? ' If you have an account, sign in to see yours.' : ''}`}
      >
        <Row>
          <ButtonLink tone="primary" href="/new">
            Start a battle
          </ButtonLink>
          <ButtonLink href="/competitions">Find a competition</ButtonLink>
          <SignInButton />
        </Row>
      </EmptyState>
    );
  }
  return (
    <>
      {seatsOnOffer.map(({ id, scenario }) => (
        <Notice key={id} tone="warning">
          <Row>
            Your seat in {scenario.name} is offered to somebody else.
            <ButtonLink size="small" href={`/battles/${id}`}>
              Open the battle to keep it
            </ButtonLink>
          </Row>
        </Notice>
      ))}
      {checkIns.map(({ id, name }) => (
        <Notice key={id} tone="warning">
          <Row>
            Check-in is open for {name}.
            <ButtonLink size="small" href={`/competitions/${id}/me`}>
              Check in
            </ButtonLink>
          </Row>
        </Notice>
      ))}
      {prompts.map(({ kind, deadline, competition: { id, name } }) => (
        <Notice key={id + kind} tone="warning">
          <Row>
            {`${PROMPTS[kind].says} ${name}.${deadline ? ` Due by ${timeInWords(deadline)}.` : ''}`}
            <ButtonLink size="small" href={`/competitions/${id}/me`}>
              {PROMPTS[kind].button}
            </ButtonLink>
          </Row>
        </Notice>
      ))}
      {yourTurn.length > 0 && <YourTurn battles={yourTurn} now={server.now} />}
      <Games
        title="Waiting for your answer"
        games={games.filter(({ todo }) => todo === 'confirm' || todo === 'answerChallenge')}
        {...shared}
      />
      <Games
        title="To play"
        games={games.filter(({ todo }) => todo === 'play' || todo === 'takeSeat')}
        {...shared}
      />
      <Games title="Waiting for others" games={games.filter(({ todo }) => todo === 'wait')} {...shared} />
    </>
  );
}

export function MyGamesPage(): ReactNode {
  const reading = useRead(MyGames, {}, { every: LOOK_AGAIN_AFTER });
  const challenges = useMyChallenges();
  useRefreshWithInbox(reading.refresh);
  return (
    <Page>
      <PageHeader title="My games">
        <FindGameButton onSent={challenges.refresh} />
        <ButtonLink href="/my-record">My record</ButtonLink>
        <ButtonLink href="/">All my battles</ButtonLink>
      </PageHeader>
      <ReceivedChallenges {...challenges} />
      <Loaded reading={reading} what="your games">
        {(data) => <Lists data={data} hasChallenges={!challenges.isEmpty} refresh={reading.refresh} />}
      </Loaded>
      <OtherChallenges {...challenges} />
      {reading.data && (
        <RecentBattles
          shown={[...reading.data.myGames.yourTurn.map(({ id }) => id), ...challenges.battles]}
          every={LOOK_AGAIN_AFTER}
        />
      )}
    </Page>
  );
}
