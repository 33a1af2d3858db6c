import { counted } from '@sandtable/battle';
import { traitsOf } from '@sandtable/competition';
import { useState, type ReactNode } from 'react';
import { ActionButton, Button, DialogButton, Notice, Row, timeInWords } from '../../ui';
import { CallTimeOnRound, SetRoundTimer } from '../data/changes';
import type { CompetitionProps, RoundProps } from '../data/competition';
import { useScope } from '../data/scope';
import type { Game, Timer } from '../data/shapes';
import { versus } from '../game-words';
import { CallTimeDialog } from '../rounds/call-time';
import { RoundTimer, useTimeLeft } from '../rounds/round-timer';
import { RulingDialog } from '../rounds/ruling-dialog';
import { PairButton } from './pair-button';
import { Step } from './step';

const NUDGE_MINUTES = 5;

function TimerButtons({ round, timer, fresh }: { round: number; timer: Timer; fresh: boolean }): ReactNode {
  const { act } = useScope();
  const { running } = timer;
  return (
    <>
      <ActionButton
        tone={running ? 'plain' : 'primary'}
        icon={running ? 'pause' : 'play'}
        action={() => act(SetRoundTimer, { round, action: running ? 'pause' : 'start' })}
      >
        {running ? 'Pause' : fresh ? 'Start the timer' : 'Resume'}
      </ActionButton>
      {[NUDGE_MINUTES, -NUDGE_MINUTES].map((addMinutes) => (
        <ActionButton
          key={addMinutes}
          icon={addMinutes > 0 ? 'plus' : 'minus'}
          label={`${addMinutes > 0 ? 'Add' : 'Take off'} ${NUDGE_MINUTES} min`}
          action={() => act(SetRoundTimer, { round, addMinutes })}
        >
          {NUDGE_MINUTES} min
        </ActionButton>
      ))}
      {!running && !fresh && (
        <ActionButton action={() => act(SetRoundTimer, { round, action: 'reset' })}>Reset</ActionButton>
      )}
    </>
  );
}

/** Each dispute, with the button that settles it. */
export function Disputes({ competition }: CompetitionProps): ReactNode {
  const { games } = competition.disputes;
  // The dialog stays, with what was typed, if another organiser settles the dispute first.
  const [chosen, choose] = useState<Game>();
  const settling = games.find(({ id }) => id === chosen?.id) ?? chosen;
  return (
    <>
      {games.map((game) => (
        <Notice key={game.id} tone="warning">
          <Row>
            {game.table ? `Table ${game.table}` : game.roundName} is disputed: {versus(game)}.
            <Button size="small" aria-haspopup="dialog" onClick={() => choose(game)}>
              Settle the dispute
            </Button>
          </Row>
        </Notice>
      ))}
      {settling && <RulingDialog game={settling} onClose={() => choose(undefined)} />}
    </>
  );
}

export function PlayingStep({ competition, round }: RoundProps): ReactNode {
  const { act } = useScope();
  const { number, name, timer, decided, unreported, deadline, matchesBeingPaired: pairing } = round;
  const { nextStep, plan } = competition;
  const timeIsUp = (useTimeLeft(timer) ?? 1) <= 0;
  const total = decided + unreported;
  const more = nextStep.round <= (competition.plannedRounds ?? 0);
  const due =
    deadline === null
      ? ''
      : ` Games are due by ${timeInWords(deadline)}${plan.autoAdvance && more ? ', when the next round is published by itself' : ''}.`;
  return (
    <Step
      title={`${name}: ${decided} of ${counted(total, 'result')} in`}
      text={`${pairing > 0 ? `The captains are pairing the boards of ${pairing === 1 ? 'one match' : `${pairing} matches`}. ` : ''}Players report from their phones, or you enter the results below.${due}`}
      aside={timer && <RoundTimer timer={timer} />}
      notes={<Disputes competition={competition} />}
    >
      {timer && (
        <TimerButtons
          round={number}
          timer={timer}
          fresh={timer.remainingMs === (plan.roundMinutes ?? 0) * 60_000}
        />
      )}
      {(plan.createBattles || !traitsOf(competition.format).hasDeadlines) && (
        <DialogButton
          tone={timeIsUp && round.openWithoutTimeCall > 0 ? 'primary' : 'plain'}
          icon="clock"
          dialog={(close) => (
            <CallTimeDialog
              what="Each battle that is still being played"
              call={(when) => act(CallTimeOnRound, { round: number, when })}
              onClose={close}
            />
          )}
        >
          Call time on the round
        </DialogButton>
      )}
      {more ? (
        <PairButton competition={competition} tone="plain" />
      ) : (
        <Button whyNot="Every game needs its result first.">Finish</Button>
      )}
    </Step>
  );
}
