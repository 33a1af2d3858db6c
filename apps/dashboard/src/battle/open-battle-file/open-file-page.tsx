'use client';

import { checksOf, findingsOf, LARGEST_BATTLE_FILE, resultInWords, type Findings } from '@sandtable/battle';
import { Suspense, useEffect, useState, type ReactNode } from 'react';
import { listedGame } from '../../games/catalogue';
import { RULESETS } from '../../games/rulesets';
import { Button, Card, Hint, Icon, Notice, Page, Row, Stack } from '../../ui';
import { checkFile, type Opened, type Progress, type Refused } from './check-file';
import { choose, useChosenFile, type Chosen } from './chosen-file';
import { OpenFileButton } from './drop-anywhere';
import { FileReview } from './file-review';
import { FindingsView } from '../page/findings-view';
import { KeepButton } from './keep-button';
import styles from './open-file-page.module.css';

const REFUSALS: Record<Refused['kind'], string> = {
  tooLarge: 'is too large',
  newer: 'is from a newer Sandtable',
  notBattle: 'is not a battle file',
  damaged: 'is damaged',
  unreadable: 'could not be read',
};

const HEADINGS: Record<Findings['level'], string> = {
  verified: 'The file is verified',
  partlyVerified: 'The file is verified in part',
  unverified: 'The file opens, but its result was not checked',
};

function Chooser({ children }: { children?: ReactNode }): ReactNode {
  return (
    <Page narrow>
      <h1>Open a battle file</h1>
      {children}
      <div className={styles.target}>
        <Icon name="upload" size={32} />
        <p>Drop a file on any page of Sandtable, or choose one.</p>
        <OpenFileButton tone="primary" size="large" />
        <Hint>
          It is checked and replayed in this browser, and goes nowhere unless you ask. Up to{' '}
          {LARGEST_BATTLE_FILE / 1024 ** 2} MB.
        </Hint>
      </div>
    </Page>
  );
}

function Verdict({ opened: { verified, text }, onReview }: { opened: Opened; onReview(): void }): ReactNode {
  const { name, sides } = verified.battle.setup.scenario;
  const findings = findingsOf(checksOf(verified));
  return (
    <Page narrow>
      <Stack gap={2}>
        <h1>{HEADINGS[findings.level]}</h1>
        <p>
          <strong>{name}.</strong> {resultInWords(verified.result, { side: (side) => sides[side].name })}
        </p>
      </Stack>
      <Row>
        <Button tone="primary" size="large" icon="play" autoFocus onClick={onReview}>
          Review the battle
        </Button>
        <KeepButton text={text} size="large" />
      </Row>
      <Card>
        <FindingsView findings={findings} hash={verified.battle.hash} />
      </Card>
      <Hint>
        The file has not left this browser. A copy that you keep on the server gets a link to share, and takes
        notes and what-ifs.
      </Hint>
    </Page>
  );
}

function Opening({ file }: Chosen): ReactNode {
  const [progress, setProgress] = useState<Progress>({ doing: 'Reading the file', share: 0 });
  const [outcome, setOutcome] = useState<Opened | Refused>();
  const [reviewing, setReviewing] = useState(false);
  useEffect(() => {
    const wanted = new AbortController();
    checkFile(RULESETS, file, wanted.signal, setProgress).then(setOutcome, (error: Error) => {
      if (!wanted.signal.aborted) setOutcome({ ok: false, kind: 'unreadable', message: error.message });
    });
    return () => wanted.abort();
  }, [file]);

  if (!outcome) {
    return (
      <Page narrow>
        <h1>Checking {file.name}</h1>
        <label className={styles.progress}>
          {progress.doing}…<progress value={progress.share} />
        </label>
        <Row>
          <Button onClick={() => choose(null)}>Cancel</Button>
        </Row>
      </Page>
    );
  }
  if (!outcome.ok) {
    return (
      <Chooser>
        <Notice tone="danger">
          <strong>
            {file.name} {REFUSALS[outcome.kind]}.
          </strong>{' '}
          {outcome.message.replace(/\.?$/, '.')}
        </Notice>
      </Chooser>
    );
  }
  const game = listedGame(outcome.verified.ruleset.id);
  const verdict = <Verdict opened={outcome} onReview={() => setReviewing(true)} />;
  if (!reviewing || !game) return verdict;
  return (
    <Suspense fallback={verdict}>
      <FileReview listed={game} opened={outcome} />
    </Suspense>
  );
}

export function OpenFilePage(): ReactNode {
  const chosen = useChosenFile();
  return chosen ? <Opening key={chosen.turn} {...chosen} /> : <Chooser />;
}
