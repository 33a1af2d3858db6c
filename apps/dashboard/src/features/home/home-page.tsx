'use client';

import { BATTLE_FILE_TOO_LARGE, LARGEST_BATTLE_FILE } from '@sandtable/battle';
import Link from 'next/link';
import { useRouter } from 'next/navigation';
import type { ReactNode } from 'react';
import { change, expected, read, Trouble } from '../../api/client';
import { useAction } from '../../api/use-action';
import { useRead } from '../../api/use-read';
import { GAMES } from '../../games/registry';
import {
  Button,
  ButtonLink,
  FileButton,
  Loaded,
  Notice,
  Page,
  Row,
  Stack,
  textOf,
  TroubleNotice,
  useTitle,
} from '../../ui';
import { createBattle } from '../setup/create-battle';
import { ScenarioPicture } from '../setup/scenario-picture';
import { BattleList } from './battle-list';
import styles from './home.module.css';
import { ImportBattle, MyBattles, Shelf, type BattlesPage } from './queries';

const REFRESH_EVERY = 10_000;

function Starters({ size }: { size?: 'large' }): ReactNode {
  const router = useRouter();
  const sample = useAction(async () => {
    const [scenario] = (await read(Shelf, {})).scenarios;
    if (!scenario) throw new Trouble('This server has no scenario to play.');
    router.push(
      await createBattle({ scenario: scenario.id, blue: { holder: 'bot' }, red: { holder: 'bot' } }),
    );
  });
  const open = useAction(async (chosen: File) => {
    const file = await textOf(chosen, LARGEST_BATTLE_FILE, BATTLE_FILE_TOO_LARGE);
    const { importBattle } = await change(ImportBattle, { file }, '/graphql?import');
    router.push(`/battles/${expected(importBattle, 'ImportedBattle').battle.id}`);
  });
  return (
    <Stack gap={2}>
      <Row className={styles.starters}>
        <ButtonLink href="/new" tone="primary" size={size} icon="plus">
          Start a battle
        </ButtonLink>
        <Button size={size} icon="play" disabled={sample.busy} onClick={() => sample.run()}>
          Watch a sample battle
        </Button>
        <FileButton tone="quiet" accept=".json,application/json" disabled={open.busy} onFile={open.run}>
          Open a battle file
        </FileButton>
      </Row>
      {open.busy && <Notice>Checking every order and die in the file…</Notice>}
      <TroubleNotice trouble={sample.trouble} />
      <TroubleNotice trouble={open.trouble} />
    </Stack>
  );
}

function Games(): ReactNode {
  const scenarios = useRead(Shelf, {}).data?.scenarios ?? [];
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
          battle. Play a friend or a bot, with no account.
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
