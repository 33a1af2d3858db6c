import { useState, type ReactNode } from 'react';
import { succeed } from '../../api/client';
import { useRead } from '../../api/use-read';
import { CopyField, Dialog, DialogButton, Empty, Hint, Loaded, Notice, Section, Stack } from '../../ui';
import { CreateClubWebhook, CreateWebhook, Webhooks, type WebhookDetails } from './operations';
import { WebhookCard } from './webhook-card';
import { WebhookDialog } from './webhook-dialog';

const HINTS = {
  person: 'Tell a Discord channel or a program of your turns, battles and games.',
  club: 'Tell a Discord channel or a program of rounds, results and battles. Private ones are left out.',
};

function ShownSecret({ secret, onClose }: { secret: string; onClose(): void }): ReactNode {
  return (
    <Dialog title="Copy the secret now" onClose={onClose}>
      <Stack gap={4}>
        <p>It is shown only this once. With it, your program can tell that a delivery came from Sandtable.</p>
        <CopyField label="Signing secret" value={secret} />
        <Hint>Any Standard Webhooks library checks the signature.</Hint>
      </Stack>
    </Dialog>
  );
}

/** Without a club, the person's own. */
export function WebhooksSection({ clubId }: { clubId?: string }): ReactNode {
  const ofClub = Boolean(clubId);
  const reading = useRead(Webhooks, { club: clubId ?? '', ofClub });
  const [secret, setSecret] = useState<string>();
  async function add(input: WebhookDetails): Promise<void> {
    const issued = clubId
      ? await succeed(CreateClubWebhook, { club: clubId, input })
      : await succeed(CreateWebhook, { input });
    // Discord checks no signature.
    if (input.format === 'standard') setSecret(issued.secret);
    reading.refresh();
  }
  const addButton = (
    <DialogButton
      icon="plus"
      dialog={(close) => <WebhookDialog ofClub={ofClub} onSave={add} onClose={close} />}
    >
      New webhook
    </DialogButton>
  );
  return (
    <Section title="Webhooks" hint={ofClub ? HINTS.club : HINTS.person} actions={addButton}>
      <Loaded reading={reading} what="the webhooks">
        {({ webhooks, clubWebhooks: list = webhooks }) => {
          if (list?.__typename !== 'WebhookConnection') return <Notice tone="danger">{list?.message}</Notice>;
          if (list.edges.length === 0) return <Empty>No webhooks yet.</Empty>;
          return list.edges.map(({ node }) => (
            <WebhookCard key={node.id} webhook={node} onChange={reading.refresh} onSecret={setSecret} />
          ));
        }}
      </Loaded>
      {secret && <ShownSecret secret={secret} onClose={() => setSecret(undefined)} />}
    </Section>
  );
}
