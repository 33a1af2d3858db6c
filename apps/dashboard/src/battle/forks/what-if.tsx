import { opponentOf, SIDES, type Side } from '@sandtable/battle';
import { useRouter } from 'next/navigation';
import { useState, type ReactNode } from 'react';
import { Choices, ConfirmDialog, DialogButton, Hint, Notice, SideMark, Stack } from '../../ui';
import { BotLevel, levelOf } from '../bot-level';
import { momentInWords } from '../replay/words';
import type { ReviewProps } from '../replay/review-props';
import { forkBattle, type ForkPlan } from './fork-battle';

const OPPONENTS = [
  { value: 'bot', label: 'A bot', says: 'Play goes on at once.' },
  {
    value: 'invitation',
    label: 'A friend',
    says: 'You get a link to pass on, and play goes on when they join.',
  },
  { value: 'me', label: 'Shared screen', says: 'Both sides are played here.' },
] as const;

const STARTS = [
  { value: 'before', label: 'Before it' },
  { value: 'after', label: 'After it' },
] as const;

/** `playOnAs` is a puzzle's side, which plays on from just the moment on show. */
type WhatIfProps = ReviewProps & { playOnAs?: Side };
type DialogProps = WhatIfProps & { parent: NonNullable<ReviewProps['stored']>; onClose(): void };

function WhatIfDialog(props: DialogProps): ReactNode {
  const { parent, game, sideNames, mySeats, review, replay, playOnAs, onClose } = props;
  const router = useRouter();
  // The replay may be playing on behind the dialog.
  const [onShow] = useState(props.state);
  const turningPoint = playOnAs ? undefined : review?.turningPoints.find(({ seq }) => seq === onShow.seq);
  const [from, setFrom] = useState<'before' | 'after'>('before');
  const state = turningPoint && replay && from === 'before' ? replay.viewAt(turningPoint.retryAt) : onShow;
  const opponents = OPPONENTS.filter(({ value }) => value !== 'bot' || game.tableOf(state.game));
  const ownSides = SIDES.filter((each) => (playOnAs ? each === playOnAs : mySeats.includes(each)));
  const [side, setSide] = useState<Side>(
    (ownSides.length === 1
      ? ownSides[0]
      : turningPoint
        ? opponentOf(turningPoint.side)
        : state.waitingFor[0]) ?? 'blue',
  );
  const [opponent, setOpponent] = useState<ForkPlan['opponent']>(opponents[0]?.value ?? 'me');
  const [level, setLevel] = useState(levelOf(props.bot));
  const start = async (): Promise<void> =>
    router.push(await forkBattle(parent, { seq: state.seq, side, opponent, level }));

  return (
    <ConfirmDialog title="What if?" confirm="Play on from here" onConfirm={start} onClose={onClose}>
      <p>
        Play on from <strong>{momentInWords(state.moment)}</strong> in a new battle, with fresh dice. This one
        stays as it is, and the new one counts for no competition.
      </p>
      {turningPoint && (
        <Choices label="This is a turning point. Begin" options={STARTS} value={from} onChange={setFrom} />
      )}
      {state.result && (
        <Notice>
          The battle is over at this moment, so play resumes just before its end. To go further back, choose
          an earlier moment first.
        </Notice>
      )}
      <Stack gap={2}>
        <Choices label="Opponent" options={opponents} value={opponent} onChange={setOpponent} />
        <Hint>{opponents.find(({ value }) => value === opponent)?.says}</Hint>
      </Stack>
      {opponent === 'bot' && <BotLevel value={level} onChange={setLevel} />}
      {opponent !== 'me' && (
        <Choices
          label="Your side"
          value={side}
          onChange={setSide}
          options={SIDES.map((value) => ({
            value,
            label: [<SideMark key="mark" side={value} />, ` ${sideNames[value]}`],
          }))}
        />
      )}
    </ConfirmDialog>
  );
}

/** Forks a closed battle at the moment on show. */
export function WhatIfButton(props: WhatIfProps): ReactNode {
  const { stored, file } = props;
  if (!stored || !file) return null;
  return (
    <DialogButton
      size="small"
      icon="fork"
      dialog={(close) => <WhatIfDialog {...props} parent={stored} onClose={close} />}
    >
      {props.playOnAs ? 'Play on' : 'What if?'}
    </DialogButton>
  );
}
