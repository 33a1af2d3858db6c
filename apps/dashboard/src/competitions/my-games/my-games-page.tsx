'use client';

import type { ReactNode } from 'react';
import { useRefreshWithInbox } from '../../account/inbox/unread';
import { SignInButton } from '../../account/session/guards';
import { useMe } from '../../account/session/use-me';
import { graphql, type ResultOf } from '../../api/graphql';
import { useRead } from '../../api/use-read';
import {
  ago,
  EmptyState,
  ButtonLink,
  DataTable,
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
import { PointRulesFields } from '../data/scoring';
import { PointRulesContext } from '../data/scoring-context';
import { GameFields } from '../data/shapes';
import { MyGame } from '../my-table/my-game';
import { RecentBattles } from './recent-battles';

const LOOK_AGAIN_AFTER = 10_000;

const MyGames = graphql(
  `
    query MyGames {
      server {
        now
      }
      myGames {
        seatsOnOffer {
          id
          scenario {
            name
          }
        }
        yourTurn {
          id
          updatedAt
          moment {
            turn
          }
          scenario {
            name
          }
          seats {
            seat
            holder
            name
            mine
          }
        }
        games {
          todo
          settings {
            ...PointRulesFields
          }
          competition {
            id
            name
            format
          }
          game {
            ...GameFields
          }
        }
        prompts {
          kind
          deadline
          competition {
            id
            name
          }
        }
        checkIns {
          id
          name
        }
      }
    }
  `,
  [GameFields, PointRulesFields],
);

type Data = ResultOf<typeof MyGames>;
type Waiting = Data['myGames'];

const PROMPTS: Record<Waiting['prompts'][number]['kind'], { says: string; button: string }> = {
  chooseBoards: { says: 'As captain, you have a choice to make in', button: 'Choose' },
  listReturned: { says: 'Your army list was returned in', button: 'See why' },
  listDue: { says: 'Your army list is wanted for', button: 'Hand it in' },
  factionDue: { says: 'Your faction is wanted for', button: 'Give it' },
};

function opponentIn({ seats }: Waiting['yourTurn'][number]): string {
  const other = seats.find(({ seat, mine }) => seat !== 'umpire' && !mine);
  if (!other) return 'Shared screen';
  return other.holder === 'bot' ? 'A bot' : (other.name ?? 'A guest');
}

function Battles({ battles, now }: { battles: Waiting['yourTurn']; now: number }): ReactNode {
  return (
    <Section title="Your turn" hint="The battle that has waited longest is first.">
      <DataTable
        label="Battles that wait for you"
        rows={battles}
        keyOf={({ id }) => id}
        cards
        columns={[
          { header: 'Battle', main: true, cell: ({ scenario }) => scenario.name },
          { header: 'Against', cell: opponentIn },
          { header: 'Turn', cell: ({ moment }) => moment.turn || 'Deployment' },
          { header: 'Last move', cell: ({ updatedAt }) => ago(updatedAt, now) },
          {
            header: 'Play',
            actions: true,
            cell: ({ id }) => (
              <ButtonLink tone="primary" size="small" icon="play" href={`/battles/${id}`}>
                Play
              </ButtonLink>
            ),
          },
        ]}
      />
    </Section>
  );
}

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
  data: Data;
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
      {yourTurn.length > 0 && <Battles battles={yourTurn} now={server.now} />}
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
