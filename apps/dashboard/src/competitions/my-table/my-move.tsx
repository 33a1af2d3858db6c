import { traitsOf, type Format, type Result } from '@sandtable/competition';
import { useRouter } from 'next/navigation';
import type { ReactNode } from 'react';
import { signInPath, useNeedsAccount } from '../../account/session/use-me';
import { ActionButton, ButtonLink, DialogButton, Hint, Notice, Row } from '../../ui';
import { otherSide } from '../game-sides';
import { ConfirmResult, DeclareReady, TakeSeat } from '../data/changes';
import { useScope } from '../data/scope';
import type { GameSide, Game } from '../data/shapes';
import { nameOf, resultFor, resultInWords } from '../game-words';
import { BattleLink } from '../rounds/players';
import { ResultDetails } from '../rounds/result-details';
import styles from './my-table.module.css';
import { DisputeDialog, ForfeitDialog, ReportDialog } from './result-dialogs';

interface MoveProps {
  game: Game;
  side: GameSide;
}

function Confirming({ game, side, claim }: MoveProps & { claim: Result }): ReactNode {
  const { act } = useScope();
  const { awaitsAnswer, status } = game;
  const opponent = nameOf(game, otherSide(side));
  const reported = <strong>{resultInWords(game, claim)}</strong>;
  return (
    <>
      {awaitsAnswer ? (
        <Notice tone="warning">
          {opponent} reported{status === 'disputed' && ' again'}: {reported}. Is that right?
          <ResultDetails round={game.round} result={claim} />
        </Notice>
      ) : (
        <Notice tone="warning">
          You disputed the report: {reported}. {opponent} can report it again, or an organiser will settle it.
          <ResultDetails round={game.round} result={claim} />
        </Notice>
      )}
      <div className={styles.moves}>
        <ActionButton
          tone={awaitsAnswer ? 'primary' : 'plain'}
          size="large"
          icon="check"
          action={() =>
            act(ConfirmResult, { game: game.id, input: { ...claim, scores: claim.scores ?? [] } })
          }
        >
          {awaitsAnswer ? 'Confirm' : 'Confirm it after all'}
        </ActionButton>
        {awaitsAnswer && (
          <DialogButton size="large" dialog={(close) => <DisputeDialog game={game} onClose={close} />}>
            Dispute
          </DialogButton>
        )}
      </div>
    </>
  );
}

/** For a game with a deadline: whoever has said that they are ready wins it if it is never played. */
function Arranging({ game, side, format }: MoveProps & { format: Format }): ReactNode {
  const { act } = useScope();
  const opponent = nameOf(game, otherSide(side));
  const [ready, theyAreReady] = [side, otherSide(side)].map((each) => game.ready.includes(each));
  const challenged = traitsOf(format).hasChallenges && side === 'second' && !ready;
  const giveUp = challenged
    ? 'Decline the challenge'
    : traitsOf(format).hasChallenges && side === 'first'
      ? 'Withdraw the challenge'
      : 'Forfeit the game';
  return (
    <>
      {challenged ? (
        <Notice tone="warning">{opponent} challenges you for your place.</Notice>
      ) : (
        <Hint>
          {ready ? 'You are ready.' : 'Say when you are ready to play.'} {opponent}{' '}
          {theyAreReady ? 'is ready' : 'has not said so yet'}. If the game is not played by the deadline, a
          player who alone was ready wins it. Otherwise both forfeit.
        </Hint>
      )}
      <div className={styles.moves}>
        {!ready && (
          <ActionButton
            tone={challenged ? 'primary' : 'plain'}
            icon="check"
            action={() => act(DeclareReady, { game: game.id })}
          >
            {challenged ? 'Accept the challenge' : 'I am ready'}
          </ActionButton>
        )}
        <DialogButton
          dialog={(close) => <ForfeitDialog game={game} side={side} title={giveUp} onClose={close} />}
        >
          {giveUp}
        </DialogButton>
      </div>
    </>
  );
}

function Playing({ game, side }: MoveProps): ReactNode {
  const { id, act } = useScope();
  const router = useRouter();
  const { battle, claim, awaitsAnswer, disputeNote, canReport } = game;
  const canTakeSeat = !useNeedsAccount() && game.canTakeSeat;
  const toBattle = battle && battle.phase !== 'closed' && !claim;
  async function goToBattle(): Promise<void> {
    await act(TakeSeat, { game: game.id });
    router.push(`/battles/${battle?.id}?competition=${id}`);
  }
  return (
    <>
      {claim && !awaitsAnswer && (
        <Notice tone="warning">
          {nameOf(game, otherSide(side))} disputes your report, <strong>{resultInWords(game, claim)}</strong>
          {disputeNote && `: “${disputeNote}”`}. Report it again, or see an organiser.
        </Notice>
      )}
      {claim && awaitsAnswer && (
        <Notice>
          You reported: <strong>{resultInWords(game, claim)}</strong>. Waiting for{' '}
          {nameOf(game, otherSide(side))} to confirm it.
          <ResultDetails round={game.round} result={claim} />
        </Notice>
      )}
      <div className={styles.moves}>
        {toBattle && !canTakeSeat && (
          <ButtonLink tone="primary" size="large" href={signInPath(`/competitions/${id}/me`)}>
            Sign in to play the battle
          </ButtonLink>
        )}
        {toBattle && canTakeSeat && (
          <ActionButton tone="primary" size="large" icon="play" action={goToBattle}>
            Go to the battle
          </ActionButton>
        )}
        {canReport && (
          <DialogButton
            tone={toBattle || claim ? 'plain' : 'primary'}
            size="large"
            dialog={(close) => <ReportDialog game={game} side={side} onClose={close} />}
          >
            {claim ? 'Report it again' : 'Report the result'}
          </DialogButton>
        )}
      </div>
      {toBattle && canReport && (
        <Hint>The battle reports its own result. Report one only if you played without Sandtable.</Hint>
      )}
    </>
  );
}

/** What a player can do about a game now. */
export function MyMove({ game, side, format }: MoveProps & { format: Format }): ReactNode {
  const { result, claim, status, canConfirm } = game;
  if (result) {
    return (
      <Row className={styles.result}>
        <strong>{resultFor(side, result)[0]}</strong>
        <ResultDetails round={game.round} result={result} side={side} />
        <BattleLink game={game} />
      </Row>
    );
  }
  if (claim && canConfirm) return <Confirming game={game} side={side} claim={claim} />;
  const toArrange =
    game.deadline !== null && status === 'pending' && (game.battle?.phase ?? 'seating') === 'seating';
  const unanswered =
    toArrange && traitsOf(format).hasChallenges && side === 'second' && !game.ready.includes(side);
  return (
    <>
      {!unanswered && <Playing game={game} side={side} />}
      {toArrange && <Arranging game={game} side={side} format={format} />}
    </>
  );
}
