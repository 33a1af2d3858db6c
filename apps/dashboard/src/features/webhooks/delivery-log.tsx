import { counted } from '@sandtable/battle';
import type { ReactNode } from 'react';
import { change, expected } from '../../api/client';
import { useRead } from '../../api/use-read';
import {
  ActionButton,
  Badge,
  DataTable,
  Dialog,
  Loaded,
  Notice,
  Stack,
  TextLink,
  timeInWords,
} from '../../ui';
import type { BadgeProps, Column } from '../../ui';
import { itemsOf, usePages } from '../accounts/use-pages';
import { ResendWebhookDelivery, WebhookDeliveries, type Delivery, type Webhook } from './operations';
import styles from './webhooks.module.css';
import { EVENT_NAMES } from './words';

const REFRESH_MS = 1500;

const STATUSES: Record<Delivery['status'], [label: string, tone: BadgeProps['tone']]> = {
  pending: ['Waiting', 'warning'],
  delivered: ['Delivered', 'accent'],
  failed: ['Failed', 'danger'],
  withdrawn: ['No longer news', 'plain'],
};

function Subject({ delivery: { event, path, createdAt } }: { delivery: Delivery }): ReactNode {
  return (
    <div className={styles.subject}>
      {event && path ? <TextLink href={path}>{EVENT_NAMES[event]}</TextLink> : 'Test'}
      <small>{timeInWords(createdAt)}</small>
    </div>
  );
}

function Outcome({ delivery: { status, attempts, nextAttemptAt } }: { delivery: Delivery }): ReactNode {
  const [label, tone] = STATUSES[status];
  const { problem, answer } = attempts.at(-1) ?? {};
  return (
    <div className={styles.outcome}>
      <Badge tone={tone}>{label}</Badge> {attempts.length > 1 && counted(attempts.length, 'attempt')}
      {problem && <small>{problem}</small>}
      {answer && (
        <small>
          It said: <q>{answer}</q>
        </small>
      )}
      {nextAttemptAt && nextAttemptAt > Date.now() && (
        <small>Next attempt: {timeInWords(nextAttemptAt)}</small>
      )}
    </div>
  );
}

export function DeliveryLog({ webhook, onClose }: { webhook: Webhook; onClose(): void }): ReactNode {
  const pages = usePages();
  const reading = useRead(
    WebhookDeliveries,
    { webhook: webhook.id, after: pages.place.after },
    { every: REFRESH_MS },
  );
  async function resend({ id }: Delivery): Promise<void> {
    expected((await change(ResendWebhookDelivery, { id })).resendWebhookDelivery, 'WebhookDelivery');
    reading.refresh();
  }
  const columns: (Column<Delivery> | false)[] = [
    { header: 'Event', cell: (delivery) => <Subject delivery={delivery} /> },
    { header: 'Outcome', main: true, cell: (delivery) => <Outcome delivery={delivery} /> },
    !webhook.paused && {
      header: 'Actions',
      actions: true,
      cell: (delivery) =>
        delivery.status !== 'withdrawn' && (
          <ActionButton size="small" action={() => resend(delivery)}>
            {delivery.status === 'pending' ? 'Send now' : 'Send again'}
          </ActionButton>
        ),
    },
  ];
  return (
    <Dialog wide title={`Deliveries to “${webhook.name}”`} onClose={onClose}>
      <Loaded reading={reading} what="the deliveries">
        {({ webhookDeliveries: log }) =>
          log.__typename === 'WebhookDeliveryConnection' ? (
            <Stack>
              <DataTable
                label="Deliveries"
                cards
                empty="Nothing has been sent in the last 14 days."
                rows={itemsOf(log)}
                keyOf={({ id }) => id}
                columns={columns}
              />
              {pages.buttons(log)}
            </Stack>
          ) : (
            <Notice tone="danger">{log.message}</Notice>
          )
        }
      </Loaded>
    </Dialog>
  );
}
