import { counted } from '@sandtable/battle';
import type { ReactNode } from 'react';
import { succeed } from '../../api/client';
import { useRead } from '../../api/use-read';
import {
  ActionButton,
  Badge,
  Dialog,
  Loaded,
  Notice,
  PagedTable,
  Row,
  Stack,
  TextLink,
  timeInWords,
  usePages,
} from '../../ui';
import type { BadgeProps, Column } from '../../ui';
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

function Summary({ delivery }: { delivery: Delivery }): ReactNode {
  const { event, path, createdAt, status, attempts, nextAttemptAt } = delivery;
  const [label, tone] = STATUSES[status];
  const { problem, answer } = attempts.at(-1) ?? {};
  const facts = [
    timeInWords(createdAt),
    attempts.length > 1 && counted(attempts.length, 'attempt'),
    nextAttemptAt && nextAttemptAt > Date.now() && `next attempt ${timeInWords(nextAttemptAt)}`,
  ];
  return (
    <div className={styles.delivery}>
      <Row>
        {event && path ? <TextLink href={path}>{EVENT_NAMES[event]}</TextLink> : 'Test'}
        <Badge tone={tone}>{label}</Badge>
      </Row>
      <small>{facts.filter(Boolean).join(' · ')}</small>
      {problem && (
        <small>
          {problem} {answer && `It said: ${answer}`}
        </small>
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
    await succeed(ResendWebhookDelivery, { id });
    reading.refresh();
  }
  const columns: (Column<Delivery> | false)[] = [
    { header: 'Event', main: true, cell: (delivery) => <Summary delivery={delivery} /> },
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
              <PagedTable
                label="Deliveries"
                empty="Nothing has been sent in the last 14 days."
                pages={pages}
                list={log}
                columns={columns}
              />
            </Stack>
          ) : (
            <Notice tone="danger">{log.message}</Notice>
          )
        }
      </Loaded>
    </Dialog>
  );
}
