'use client';

import dynamic from 'next/dynamic';
import Link from 'next/link';
import { useRouter } from 'next/navigation';
import type { ReactNode } from 'react';
import { useAction } from '../../api/use-action';
import { useRead } from '../../api/use-read';
import { listedGame } from '../../games/catalogue';
import { Button, ButtonLink, Loaded, Page, Row, Stack, ErrorNotice, useTitle } from '../../ui';
import { RecoveryReminder } from '../../account/sign-in/recovery-link';
import { signInPath, useMe, useNeedsAccount } from '../../account/session/use-me';
import { OpenFileButton } from '../../battle/open-battle-file/drop-anywhere';
import { createBattle, firstScenario } from '../../battle/setup/create-battle';
import type { Outline } from '../learn/courses';
import cardLink from '../card-link.module.css';
import styles from './home.module.css';
import { isMyTurn, MyBattles, type BattlesPage } from '../../battle/list/queries';
import { WhatsOn } from './whats-on';

// A newcomer has no battles to list.
const BattleList = dynamic(async () => (await import('../../battle/list/battle-list')).BattleList);

const REFRESH_EVERY = 10_000;
const REAL_TABLE = '/new?table=real';

function Starters({ isNewcomer }: { isNewcomer?: boolean }): ReactNode {
  const size = isNewcomer ? 'large' : undefined;
  const router = useRouter();
  const sample = useAction(async () => {
    const scenario = await firstScenario();
    router.push(await createBattle({ scenario, blue: { holder: 'bot' }, red: { holder: 'bot' } }));
  });
  const needsAccount = useNeedsAccount();
  return (
    <Stack gap={2}>
      <Row className={styles.starters}>
        <ButtonLink href="/learn" tone={isNewcomer ? 'primary' : 'plain'} size={size} icon="bulb">
          Learn to play
        </ButtonLink>
        <ButtonLink
          href={needsAccount ? signInPath('/new') : '/new'}
          tone={isNewcomer ? 'plain' : 'primary'}
          size={size}
          icon="plus"
        >
          Start a battle
        </ButtonLink>
        <ButtonLink href={needsAccount ? signInPath(REAL_TABLE) : REAL_TABLE} size={size} icon="phone">
          Referee a game on a real table
        </ButtonLink>
        {!needsAccount && (
          <Button size={size} icon="play" disabled={sample.busy} onClick={() => sample.run()}>
            Watch a sample battle
          </Button>
        )}
        <OpenFileButton tone="quiet" />
      </Row>
      <ErrorNotice error={sample.error} />
    </Stack>
  );
}

function Games({ courses }: { courses: Outline[] }): ReactNode {
  return (
    <div className={styles.games}>
      {courses.map(({ game, name, lessons }) => (
        <Link key={game} className={cardLink.card} href={`/learn/${game}`} prefetch={false}>
          <img src={`/pictures/${game}.svg`} alt="" />
          <h2>{name}</h2>
          <p>
            {listedGame(game)?.blurb} <strong>Learn it in {lessons.length} short lessons.</strong>
          </p>
        </Link>
      ))}
    </div>
  );
}

function Home({ page, courses }: { page: BattlesPage; courses: Outline[] }): ReactNode {
  const battles = page.myBattles.edges.map(({ node }) => node);
  const isGuestPlayOff = useMe()?.guestPlay === false;
  useTitle(battles.some(isMyTurn) ? '● Your turn · My battles' : 'My battles');
  if (battles.length > 0) {
    return (
      <>
        <div className={styles.heading}>
          <h1>My battles</h1>
          <Starters />
        </div>
        <RecoveryReminder />
        <BattleList page={page} />
      </>
    );
  }
  return (
    <>
      <Stack gap={4}>
        <h1 className={styles.welcome}>Fight it out. Then replay every order.</h1>
        <p className={styles.lead}>
          Sandtable referees miniatures wargames: it measures, rolls, keeps the secrets and records the
          battle. Play a friend or a bot{isGuestPlayOff || ', with no account'}, or run your club’s league.
        </p>
        <Starters isNewcomer />
      </Stack>
      <Games courses={courses} />
    </>
  );
}

export function HomePage({ courses }: { courses: Outline[] }): ReactNode {
  return (
    <Page>
      <Loaded reading={useRead(MyBattles, {}, { every: REFRESH_EVERY })} what="your battles">
        {(page) => (
          <>
            <Home page={page} courses={courses} />
            <WhatsOn />
          </>
        )}
      </Loaded>
    </Page>
  );
}
