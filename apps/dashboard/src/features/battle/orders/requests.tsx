import { opponentOf, type Answer, type BattleView, type Side } from '@sandtable/battle';
import { useState, type ReactNode } from 'react';
import { Button, Notice, Row, Stack } from '../../../ui';
import { seatName, type Details } from '../details';
import { commonPrompt } from './prompts';
import { QuestionCard } from './question-card';
import type { Orders } from './use-orders';

interface RequestsProps {
  details: Details;
  state: BattleView;
  side: Side;
  orders: Orders;
  onLook(seq: number): void;
}

/** What the referee or the opponent is asking of a side, in any game. */
export function Requests({
  details,
  state,
  side,
  orders: { giveOrder, busy },
  onLook,
}: RequestsProps): ReactNode {
  const opponent = seatName(details, opponentOf(side));
  const asked = commonPrompt(state, side, 'QuestionPrompt');
  const takeBack = commonPrompt(state, side, 'TakeBackRequestPrompt');
  // What has been typed lasts until it is accepted, though the same question may then come again.
  const [answered, setAnswered] = useState(0);
  async function answer({ replies }: Answer): Promise<void> {
    if ((await giveOrder({ type: 'Answer', replies })).accepted) setAnswered((count) => count + 1);
  }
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
      {commonPrompt(state, side, 'ConfirmResultPrompt') && (
        <Button tone="primary" disabled={busy} onClick={() => giveOrder({ type: 'ConfirmResult' })}>
          Confirm the result
        </Button>
      )}
      {asked && (
        <Stack key={`${answered} ${JSON.stringify(asked.question)}`}>
          <h2>{asked.question.title}</h2>
          <QuestionCard question={asked.question} onAnswer={answer} />
        </Stack>
      )}
    </>
  );
}
