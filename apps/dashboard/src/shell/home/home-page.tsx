'use client';

import Link from 'next/link';
import { useRouter } from 'next/navigation';
import type { ReactNode } from 'react';
import { read, RequestError } from '../../api/client';
import { graphql } from '../../api/graphql';
import { useAction } from '../../api/use-action';
import { useRead } from '../../api/use-read';
import { GAMES } from '../../games/registry';
import { Button, ButtonLink, Loaded, Page, Row, Stack, ErrorNotice, useTitle } from '../../ui';
import { RecoveryReminder } from '../../account/sign-in/recovery-link';
import { signInPath, useMe, useNeedsAccount } from '../../account/session/use-me';
import { OpenFileButton } from '../../battle/open-battle-file/drop-anywhere';
import { createBattle } from '../../battle/setup/create-battle';
import { ScenarioPicture } from '../../games/scenario-picture';
import { BattleList } from '../../battle/list/battle-list';
import styles from './home.module.css';
import { MyBattles, type BattlesPage } from '../../battle/list/queries';

const ShippedScenarios = graphql(`
  query ShippedScenarios {
    scenarios {
      id
      ruleset
      name
    }
  }
`);

const REFRESH_EVERY = 10_000;
const REAL_TABLE = '/new?table=real';

function Starters({ size }: { size?: 'large' }): ReactNode {
  const router = useRouter();
  const sample = useAction(async () => {
    const [scenario] = (await read(ShippedScenarios, {})).scenarios;
    if (!scenario) throw new RequestError('This server has no scenario to play.');
    router.push(
      await createBattle({ scenario: scenario.id, blue: { holder: 'bot' }, red: { holder: 'bot' } }),
    );
  });
  const needsAccount = useNeedsAccount();
  return (
    <Stack gap={2}>
      <Row className={styles.starters}>
        <ButtonLink href={needsAccount ? signInPath('/new') : '/new'} tone="primary" size={size} icon="plus">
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

function Games(): ReactNode {
  const scenarios = useRead(ShippedScenarios, {}).data?.scenarios ?? [];
  return (
    <div className={styles.games}>
      {GAMES.map(({ ruleset, blurb }) => {
        const first = scenarios.find((scenario) => scenario.ruleset === ruleset.id);
        return (
          first && (
            <Link key={ruleset.id} href={`/new?scenario=${first.id}`} prefetch={false}>
              <ScenarioPicture {...first} saved={false} />
              <h2>{ruleset.name}</h2>
              <p>{blurb}</p>
            </Link>
          )
        );
      })}
    </div>
  );
}

function Home({ page }: { page: BattlesPage }): ReactNode {
  const battles = page.myBattles.edges.map(({ node }) => node);
  const isGuestPlayOff = useMe()?.guestPlay === false;
  const isMyTurn = battles.some(({ waitingFor, mySeats }) =>
    waitingFor.some((side) => mySeats.includes(side)),
  );
  useTitle(isMyTurn ? '● Your turn · My battles' : 'My battles');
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
        <Starters size="large" />
      </Stack>
      <Games />
    </>
  );
}

export function HomePage(): ReactNode {
  return (
    <Page>
      <Loaded reading={useRead(MyBattles, {}, { every: REFRESH_EVERY })} what="your battles">
        {(page) => <Home page={page} />}
      </Loaded>
    </Page>
  );
}
