import { useState, type ReactNode } from 'react';
import { Checkbox, Choices, ConfirmDialog, FieldGroup, Hint, Stack, TextField, type Choice } from '../../ui';
import type { WebhookDetails } from './operations';
import { CLUB_EVENTS, EVENT_NAMES, PERSON_EVENTS } from './words';

const FORMATS: Choice<WebhookDetails['format']>[] = [
  { value: 'discord', label: 'A Discord channel', hint: 'A short message with a link.' },
  { value: 'standard', label: 'A program', hint: 'Signed JSON.' },
];

const DELAYS: Choice<number>[] = [
  { value: 0, label: 'At once' },
  { value: 60, label: '1 minute' },
  { value: 600, label: '10 minutes' },
];

const ADDRESS_HINTS = {
  discord:
    'In the channel’s settings: Integrations, Webhooks, Copy Webhook URL. For a forum channel, add ?thread_id= and a post’s ID.',
  standard: 'Sandtable posts each event here.',
};

/** A delay that was set through the API is offered too. */
function delaysWith(seconds: number): Choice<number>[] {
  const isUsual = DELAYS.some(({ value }) => value === seconds);
  return isUsual ? DELAYS : [...DELAYS, { value: seconds, label: `${seconds} seconds` }];
}

interface WebhookDialogProps {
  ofClub: boolean;
  /** Without it, the dialog is for a new webhook. */
  known?: WebhookDetails;
  onSave(details: WebhookDetails): Promise<void>;
  onClose(): void;
}

export function WebhookDialog({ ofClub, known, onSave, onClose }: WebhookDialogProps): ReactNode {
  const offered = ofClub ? CLUB_EVENTS : PERSON_EVENTS;
  const [name, setName] = useState(known?.name ?? '');
  const [url, setUrl] = useState(known?.url ?? '');
  const [format, setFormat] = useState(known?.format ?? 'discord');
  const [events, setEvents] = useState(known?.events ?? offered);
  const [chosenDelay, setDelay] = useState(known?.turnDelaySeconds);
  const turnDelaySeconds = chosenDelay ?? (format === 'discord' && !ofClub ? 60 : 0);
  return (
    <ConfirmDialog
      title={known ? `Change “${known.name}”` : 'New webhook'}
      confirm={known ? 'Save the webhook' : 'Add the webhook'}
      whyNot={events.length === 0 ? 'Choose at least one event.' : undefined}
      onConfirm={() => onSave({ name, url, format, events, turnDelaySeconds })}
      onClose={onClose}
    >
      <TextField label="What is it for?" value={name} onChange={setName} />
      <Choices label="Where does it go?" options={FORMATS} value={format} onChange={setFormat} />
      <TextField
        label="Address"
        hint={ADDRESS_HINTS[format]}
        type="url"
        placeholder="https://"
        autoComplete="off"
        maxLength={2000}
        value={url}
        onChange={setUrl}
      />
      <FieldGroup label="What is it told?">
        {offered.map((event) => (
          <Checkbox
            key={event}
            label={EVENT_NAMES[event]}
            checked={events.includes(event)}
            onChange={(isOn) =>
              setEvents(offered.filter((each) => (each === event ? isOn : events.includes(each))))
            }
          />
        ))}
      </FieldGroup>
      {events.includes('yourTurn') && (
        <Stack gap={1}>
          <Choices
            label="How soon is it told of your turn?"
            options={delaysWith(known?.turnDelaySeconds ?? 0)}
            value={turnDelaySeconds}
            onChange={setDelay}
          />
          <Hint>If you play before then, nothing is sent.</Hint>
        </Stack>
      )}
    </ConfirmDialog>
  );
}
