import { opponentOf, type BattleView, type Side } from '@sandtable/battle';
import { type ReactNode } from 'react';
import { Button, Hint, Notice, Row, Stack } from '../../ui';
import { seatName, type Details } from '../details';
import { commonPrompt } from './prompts';
import type { Orders } from './use-orders';

interface RequestsProps {
  details: Details;
  state: BattleView;
  side: Side;
  orders: Orders;
  onLook(seq: number): void;
}

/** What the opponent or the result is asking of a side, in any game. */
export function Requests({
  details,
  state,
  side,
  orders: { giveOrder, busy },
  onLook,
}: RequestsProps): ReactNode {
  const opponent = seatName(details, opponentOf(side));
  const takeBack = commonPrompt(state, side, 'TakeBackRequestPrompt');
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
          {state.request.kind === 'draw'
            ? 'You have offered a draw.'
            : 'You have asked to take back an order.'}{' '}
          Waiting for {opponent}.
        </Notice>
      )}
      {takeBack && (
        <Notice tone="warning">
          <Stack gap={2}>
            <strong>{opponent} asks to take back an order.</strong>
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
