'use client';

import { LARGEST_BATTLE_FILE, resultInWords, type Findings } from '@sandtable/battle';
import { Suspense, useEffect, useState, type ReactNode } from 'react';
import { Button, Card, Hint, Icon, Notice, Page, Row, Stack } from '../../ui';
import { checkFile, type Opened } from './check-file';
import { dismissCheckers, readyCheckers } from './checkers';
import { choose, useChosenFile, type Chosen } from './chosen-file';
import { OpenFileButton } from './drop-anywhere';
import { FileReview } from './file-review';
import { FindingsView } from '../page/findings-view';
import { KeepButton } from './keep-button';
import type { Progress, Refused, Verdict } from './outcomes';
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
  useEffect(readyCheckers, []);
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

interface VerdictProps {
  verdict: Verdict;
  /** The review has been asked for, and is not ready. */
  isWaiting: boolean;
  onReview(): void;
}

function VerdictView({ verdict, isWaiting, onReview }: VerdictProps): ReactNode {
  const { battle, result, findings, text } = verdict;
  const { name, sides } = battle.setup.scenario;
  return (
    <Page narrow>
      <Stack gap={2}>
        <h1>{HEADINGS[findings.level]}</h1>
        <p>
          <strong>{name}.</strong> {resultInWords(result, { side: (side) => sides[side].name })}
        </p>
      </Stack>
      <Row>
        <Button tone="primary" size="large" icon="play" autoFocus onClick={onReview}>
          {isWaiting ? 'Preparing the review…' : 'Review the battle'}
        </Button>
        <KeepButton text={text} size="large" />
      </Row>
      <Card>
        <FindingsView findings={findings} hash={battle.hash} />
      </Card>
      <Hint>
        The file has not left this browser. A copy that you keep on the server gets a link to share, and takes
        notes and what-ifs.
      </Hint>
    </Page>
  );
}

function Opening({ file }: Chosen): ReactNode {
  const [outcome, setOutcome] = useState<Progress | Verdict | Opened | Refused>({
    doing: 'Reading the file',
    share: 0,
  });
  const [reviewing, setReviewing] = useState(false);
  useEffect(() => {
    const wanted = new AbortController();
    checkFile(file, wanted.signal, setOutcome).then(setOutcome, (error: Error) => {
      if (!wanted.signal.aborted) setOutcome({ ok: false, kind: 'unreadable', message: error.message });
    });
    return () => wanted.abort();
  }, [file]);

  if (!('ok' in outcome)) {
    return (
      <Page narrow>
        <h1>Checking {file.name}</h1>
        <label className={styles.progress}>
          {outcome.doing}…<progress value={outcome.share} />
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
  const verdict = <VerdictView verdict={outcome} isWaiting={reviewing} onReview={() => setReviewing(true)} />;
  if (!reviewing || !('recording' in outcome)) return verdict;
  return (
    <Suspense fallback={verdict}>
      <FileReview opened={outcome} />
    </Suspense>
  );
}

export function OpenFilePage(): ReactNode {
  const chosen = useChosenFile();
  useEffect(() => dismissCheckers, []);
  return chosen ? <Opening key={chosen.turn} {...chosen} /> : <Chooser />;
}
