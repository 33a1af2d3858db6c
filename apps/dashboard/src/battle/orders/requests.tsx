import { counted, opponentOf, type BattleView, type Side } from '@sandtable/battle';
import { useState, type ReactNode } from 'react';
import { Button, Hint, Notice, Row, Stack } from '../../ui';
import { seatName, type Details } from '../details';
import type { Entry } from '../feed/feed';
import { commonPrompt } from './prompts';
import { denialOf, lastRequestBy, undoingOf } from './request-words';
import type { Orders } from './use-orders';

interface RequestsProps {
  details: Details;
  state: BattleView;
  entries: readonly Entry[];
  side: Side;
  orders: Orders;
  onLook(seq: number): void;
}

const MOST_SENTENCES = 3;

function WouldUndo({ entries, toSeq }: { entries: readonly Entry[]; toSeq: number }): ReactNode {
  const { orders, sentences, hasDice } = undoingOf(entries, toSeq);
  const rest = sentences.length - MOST_SENTENCES;
  return (
    <p>
      It would undo {counted(orders, 'order')}
      {hasDice && ', dice and all'}
      {sentences.length > 0 ? ': ' : '.'}
      {sentences.slice(0, MOST_SENTENCES).join(' ')}
      {rest > 0 && ` And ${counted(rest, 'more thing')}.`}
    </p>
  );
}

/** What the opponent or the result is asking of a side, in any game. */
export function Requests({
  details,
  state,
  entries,
  side,
  orders: { giveOrder, busy },
  onLook,
}: RequestsProps): ReactNode {
  const opponent = seatName(details, opponentOf(side));
  const takeBack = commonPrompt(state, side, 'TakeBackRequestPrompt');
  const own = lastRequestBy(entries, side)?.request;
  const denial = denialOf(entries, side, opponent);
  const [dismissed, dismiss] = useState<number>();
  const answers = (type: 'AnswerTakeBack' | 'AnswerDraw', yes: string, no: string): ReactNode => (
    <>
      <Button tone="primary" disabled={busy} onClick={() => giveOrder({ type, accept: true })}>
        {yes}
      </Button>
      <Button disabled={busy} onClick={() => giveOrder({ type, accept: false })}>
        {no}
      </Button>
    </>
  );
  return (
    <>
      {state.request?.side === side && (
        <Notice>
          <Stack gap={2}>
            <p>
              {state.request.kind === 'draw'
                ? `You have offered a draw. It stands until ${opponent} answers or plays on.`
                : `You have asked to take back an order. ${opponent} must allow it, and playing on withdraws it.`}
            </p>
            {own?.type === 'TakeBackRequested' && <WouldUndo entries={entries} toSeq={own.toSeq} />}
          </Stack>
        </Notice>
      )}
      {denial && denial.seq !== dismissed && (
        <Notice tone="warning" onDismiss={() => dismiss(denial.seq)}>
          {denial.text}
        </Notice>
      )}
      {takeBack && (
        <Notice tone="warning">
          <Stack gap={2}>
            <strong>{opponent} asks to take back an order.</strong>
            <WouldUndo entries={entries} toSeq={takeBack.toSeq} />
            <Row>
              {answers('AnswerTakeBack', 'Allow', 'Deny')}
              <Button tone="quiet" icon="eye" onClick={() => onLook(takeBack.toSeq)}>
                See that moment
              </Button>
            </Row>
          </Stack>
        </Notice>
      )}
      {commonPrompt(state, side, 'DrawOfferPrompt') && (
        <Notice tone="warning">
          <Stack gap={2}>
            <strong>{opponent} offers a draw.</strong>
            <p>If you accept, the battle ends now. Playing on declines it.</p>
            <Row>{answers('AnswerDraw', 'Accept', 'Decline')}</Row>
          </Stack>
        </Notice>
      )}
      {state.phase === 'decided' && !state.waitingFor.includes(side) && (
        <Notice>You have confirmed the result. If {opponent} says nothing for two days, it stands.</Notice>
      )}
      {commonPrompt(state, side, 'ConfirmResultPrompt') && (
        <Stack gap={2}>
          <h2>Is that right, {seatName(details, side)}?</h2>
          <Hint>The battle closes when both sides agree. If a slip decided it, take that back instead.</Hint>
          <Button
            tone="primary"
            size="large"
            icon="check"
            disabled={busy}
            onClick={() => giveOrder({ type: 'ConfirmResult' })}
          >
            Confirm the result
          </Button>
        </Stack>
      )}
    </>
  );
}
