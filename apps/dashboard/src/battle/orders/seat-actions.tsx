import {
  opponentOf,
  SIDES,
  type BattleView,
  type CommonOrder,
  type OfType,
  type Side,
} from '@sandtable/battle';
import { useState, type ReactNode } from 'react';
import { Button, Choices, Dialog, DialogButton, Row } from '../../ui';
import { seatName, type Details } from '../details';
import { useIsRated } from '../use-is-rated';
import { commonPrompt } from './prompts';
import { ReasonDialog } from './reason-dialog';
import type { Orders } from './use-orders';

interface ActionsProps {
  details: Details;
  state: BattleView;
  orders: Orders;
}

export function PlayerActions({
  details,
  state,
  side,
  orders: { giveOrder },
}: ActionsProps & { side: Side }): ReactNode {
  const [conceding, setConceding] = useState(false);
  const isRated = useIsRated(details);
  const takeBack = commonPrompt(state, side, 'TakeBackPrompt');
  const waiting = state.request && 'A request is already waiting for an answer.';
  const decided = state.phase !== 'playing' && 'The battle is already decided.';
  function concede(): void {
    setConceding(false);
    void giveOrder({ type: 'Concede' });
  }
  return (
    <>
      <Button
        tone="quiet"
        size="small"
        icon="undo"
        whyNot={!takeBack && (waiting || 'You have no order to take back.')}
        onClick={() => giveOrder({ type: 'TakeBack' })}
      >
        {takeBack?.free === false ? 'Ask to take back' : 'Take back'}
      </Button>
      <Button
        tone="quiet"
        size="small"
        icon="draw"
        whyNot={decided || waiting}
        onClick={() => giveOrder({ type: 'OfferDraw' })}
      >
        Offer a draw
      </Button>
      <Button tone="quiet" size="small" icon="flag" whyNot={decided} onClick={() => setConceding(true)}>
        Concede
      </Button>
      {conceding && (
        <Dialog title="Concede the battle?" onClose={() => setConceding(false)}>
          <p>
            {seatName(details, opponentOf(side))} will win{isRated && ', and it counts in the club’s ratings'}
            . This cannot be taken back.
          </p>
          <Row end>
            <Button onClick={() => setConceding(false)}>Fight on</Button>
            <Button tone="danger" icon="flag" onClick={concede}>
              Concede
            </Button>
          </Row>
        </Dialog>
      )}
    </>
  );
}

type Verdict = OfType<CommonOrder, 'EndBattle'>['verdict'];

/** `at` is the earlier moment that the map shows, if it shows one. */
export function UmpireActions({
  details,
  orders: { giveOrder },
  at,
}: Omit<ActionsProps, 'state'> & { at: number | null }): ReactNode {
  const [verdict, setVerdict] = useState<Verdict>('asItStands');
  const undo = at === null ? 'Undo the last order' : 'Return play to here';
  const withReason = (order: CommonOrder) => (reason: string) => void giveOrder(order, { reason });
  const verdicts: { value: Verdict; label: string }[] = [
    { value: 'asItStands', label: 'As the score stands' },
    ...SIDES.map((side) => ({ value: side, label: `Victory for ${seatName(details, side)}` })),
    { value: 'draw', label: 'A draw' },
  ];
  return (
    <>
      <DialogButton
        tone="quiet"
        size="small"
        icon="undo"
        dialog={(close) => (
          <ReasonDialog
            title={undo}
            onReason={withReason({ type: 'TakeBack', toSeq: at ?? undefined })}
            onClose={close}
          />
        )}
      >
        {undo}
      </DialogButton>
      <DialogButton
        tone="quiet"
        size="small"
        icon="flag"
        dialog={(close) => (
          <ReasonDialog
            title="End the battle"
            onReason={withReason({ type: 'EndBattle', verdict })}
            onClose={close}
          >
            <Choices label="Result" options={verdicts} value={verdict} onChange={setVerdict} />
          </ReasonDialog>
        )}
      >
        End the battle
      </DialogButton>
    </>
  );
}
