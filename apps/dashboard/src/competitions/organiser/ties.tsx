import { useState, type ReactNode } from 'react';
import { Button, ConfirmDialog, DialogButton, Hint, Notice, Stack, Row } from '../../ui';
import { SettleTie } from '../data/changes';
import type { Competition, CompetitionProps } from '../data/competition';
import { useScope } from '../data/scope';
import styles from '../form/form.module.css';
import { namesIn, useDetails } from '../data/details';

function TieDialog({
  competition,
  tie,
  onClose,
}: CompetitionProps & { tie: Competition['ties'][number]; onClose(): void }): ReactNode {
  const { act } = useScope();
  const [order, setOrder] = useState(tie.entrants);
  const named = useDetails(competition, ['names']).data;
  const names = named && namesIn(named);
  return (
    <ConfirmDialog
      title="Settle the tie"
      confirm="Use this order"
      onConfirm={() => act(SettleTie, { entrants: order })}
      onClose={onClose}
    >
      <Hint>
        Put the best placed first, after a play-off or a roll of the dice. They still share their place in the
        standings.
      </Hint>
      <ol className={styles.list} aria-label="Order">
        {order.map((id, index) => (
          <li key={id}>
            <span>
              {index + 1}. {names?.get(id) ?? '…'}
            </span>
            {index > 0 && names && (
              <Button
                size="small"
                label={`Move up: ${names.get(id)}`}
                onClick={() => setOrder(order.toSpliced(index, 1).toSpliced(index - 1, 0, id))}
              >
                Move up
              </Button>
            )}
          </li>
        ))}
      </ol>
    </ConfirmDialog>
  );
}

/** Players who are level on everything at a cut, a promotion or a relegation. */
export function Ties({ competition }: CompetitionProps): ReactNode {
  return competition.ties.map((tie) => (
    <Notice key={tie.entrants.toSorted().join()} tone={tie.chosen ? undefined : 'warning'}>
      <Stack gap={2}>
        <p>{tie.message}</p>
        <Row>
          <DialogButton
            size="small"
            dialog={(close) => <TieDialog competition={competition} tie={tie} onClose={close} />}
          >
            {tie.chosen ? 'Choose again…' : 'Choose…'}
          </DialogButton>
        </Row>
      </Stack>
    </Notice>
  ));
}
