import { useState, type ReactNode } from 'react';
import { change, succeed } from '../../api/client';
import {
  ActionButton,
  ago,
  Badge,
  Button,
  Card,
  ConfirmButton,
  DialogButton,
  Hint,
  Notice,
  Row,
  Stack,
} from '../../ui';
import { saveEdit } from '../../edit-conflicts';
import { DeliveryLog } from './delivery-log';
import { DeleteWebhook, PingWebhook, RotateWebhookSecret, UpdateWebhook } from './operations';
import type { Webhook, WebhookDetails } from './operations';
import { WebhookDialog } from './webhook-dialog';
import styles from './webhooks.module.css';
import { EVENT_NAMES, PAUSE_ADVICE } from './words';

interface WebhookCardProps {
  webhook: Webhook;
  onChange(): void;
  onSecret(secret: string): void;
}

/** Only the host of its address: the rest may be a secret, as Discord's is. */
function Summary({ webhook }: { webhook: Webhook }): ReactNode {
  const { name, url, events, paused, pauseCause, deliveredAt, endsWithToken } = webhook;
  const advice = pauseCause && PAUSE_ADVICE[pauseCause];
  return (
    <>
      <Stack gap={1}>
        <Row>
          <h3>{name}</h3>
          {paused && <Badge tone="warning">Paused</Badge>}
        </Row>
        <p>{events.map((event) => EVENT_NAMES[event]).join(' · ')}</p>
        <Hint>
          To {new URL(url).host}.{' '}
          {deliveredAt ? `Last delivered ${ago(deliveredAt, Date.now())}.` : 'Nothing delivered yet.'}
          {endsWithToken && !advice && ' It stops when the API token that set it up ends.'}
        </Hint>
      </Stack>
      {advice && <Notice tone="warning">{advice}</Notice>}
    </>
  );
}

function ChangeDialog({
  webhook,
  onChange,
  onClose,
}: Omit<WebhookCardProps, 'onSecret'> & { onClose(): void }): ReactNode {
  const [{ id, clubId, revision, name, url, format, events, turnDelaySeconds }] = useState(webhook);
  const base = { name, url, format, events, turnDelaySeconds };
  async function save(mine: WebhookDetails): Promise<void> {
    await saveEdit({
      what: 'this webhook',
      base,
      revision,
      mine,
      words: {
        url: { label: 'Address' },
        events: { show: (told: typeof events) => told.map((event) => EVENT_NAMES[event]).join(', ') },
      },
      send: (input, expectedRevision) => change(UpdateWebhook, { id, input, expectedRevision }),
    });
    onChange();
  }
  return <WebhookDialog ofClub={Boolean(clubId)} known={base} onSave={save} onClose={onClose} />;
}

function Upkeep({ webhook, onChange, onSecret }: WebhookCardProps): ReactNode {
  const { id, name, format, paused } = webhook;
  async function togglePause(): Promise<void> {
    await succeed(UpdateWebhook, { id, input: { paused: !paused } });
    onChange();
  }
  async function rotate(): Promise<void> {
    onSecret((await succeed(RotateWebhookSecret, { id })).secret);
  }
  async function remove(): Promise<void> {
    await succeed(DeleteWebhook, { id });
    onChange();
  }
  return (
    <>
      <DialogButton
        size="small"
        dialog={(close) => <ChangeDialog webhook={webhook} onChange={onChange} onClose={close} />}
      >
        Change
      </DialogButton>
      <ActionButton size="small" action={togglePause}>
        {paused ? 'Resume' : 'Pause'}
      </ActionButton>
      {format === 'standard' && (
        <ConfirmButton
          button={{ size: 'small', children: 'New secret' }}
          title={`A new secret for “${name}”?`}
          confirm="Make the secret"
          onConfirm={rotate}
        >
          <p>
            For a day, deliveries are signed with the old secret too, so there is time to change the program.
          </p>
        </ConfirmButton>
      )}
      <ConfirmButton
        button={{ size: 'small', tone: 'danger', children: 'Delete' }}
        title={`Delete “${name}”?`}
        confirm="Delete the webhook"
        danger
        onConfirm={remove}
      >
        <p>Its log goes with it, and so does anything that has not been sent yet.</p>
      </ConfirmButton>
    </>
  );
}

export function WebhookCard(props: WebhookCardProps): ReactNode {
  const { webhook, onChange } = props;
  const [showsLog, setShowsLog] = useState(false);
  async function ping(): Promise<void> {
    await succeed(PingWebhook, { id: webhook.id });
    setShowsLog(true);
  }
  function closeLog(): void {
    setShowsLog(false);
    onChange();
  }
  return (
    <Card aria-label={webhook.name} className={styles.card}>
      <Stack>
        <Summary webhook={webhook} />
        <Row>
          {!webhook.paused && (
            <ActionButton size="small" icon="send" action={ping}>
              Send a test
            </ActionButton>
          )}
          <Button size="small" aria-haspopup="dialog" onClick={() => setShowsLog(true)}>
            Deliveries
          </Button>
          <Upkeep {...props} />
        </Row>
      </Stack>
      {showsLog && <DeliveryLog webhook={webhook} onClose={closeLog} />}
    </Card>
  );
}
