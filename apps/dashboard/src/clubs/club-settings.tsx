import { useRouter } from 'next/navigation';
import { useState, type ReactNode } from 'react';
import { change, succeed } from '../api/client';
import { Card, ConfirmButton, Row, Section, TextField } from '../ui';
import { Form } from '../account/sign-in/form-parts';
import { refreshMe } from '../account/session/use-me';
import { saveEdit } from '../edit-conflicts';
import { ExportClubButton } from './club-file';
import { TokensSection } from '../account/tokens/tokens-section';
import { ClubFields } from './club-fields';
import { DeleteClub, UpdateClub } from './club-operations';
import type { Club } from './roles';

export function ClubSettings({ club, onChange }: { club: Club; onChange(): void }): ReactNode {
  const { id, name, description, isPublic } = club;
  const router = useRouter();
  const [saved, setSaved] = useState({ value: { name, description, isPublic }, revision: club.revision });
  const [input, setInput] = useState(saved.value);
  const [typed, setTyped] = useState('');
  async function save(): Promise<void> {
    const result = await saveEdit({
      what: 'the club’s settings',
      base: saved.value,
      revision: saved.revision,
      mine: input,
      words: { description: { label: 'About the club' }, isPublic: { label: 'Public' } },
      send: (value, expectedRevision) => change(UpdateClub, { id, input: value, expectedRevision }),
    });
    setSaved(result);
    setInput((latest) => (latest === input ? result.value : latest));
    onChange();
  }
  async function remove(): Promise<void> {
    await succeed(DeleteClub, { id, name: typed });
    await refreshMe();
    router.push('/clubs');
  }
  return (
    <>
      <Section title="Settings">
        <Card>
          <Form submit="Save the settings" done="Saved." onSubmit={save}>
            <ClubFields details={input} onChange={setInput} />
          </Form>
        </Card>
      </Section>
      <TokensSection clubId={id} />
      <Section title="The whole club" hint="Another Sandtable server can import the club’s file.">
        <Row>
          <ExportClubButton clubId={id} />
          <ConfirmButton
            button={{ tone: 'danger', icon: 'trash', children: 'Delete the club' }}
            title={`Delete ${name}?`}
            confirm="Delete for good"
            danger
            onConfirm={remove}
          >
            <p>
              Its roster, competitions, results and audit trail are deleted. Battles stay with their players.
              This cannot be undone.
            </p>
            <TextField label="Type the club’s name" value={typed} onChange={setTyped} />
          </ConfirmButton>
        </Row>
      </Section>
    </>
  );
}
