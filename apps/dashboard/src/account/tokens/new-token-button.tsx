import { useState, type ReactNode } from 'react';
import { succeed } from '../../api/client';
import { Checkbox, Choices, ConfirmDialog, DialogButton, FieldGroup, TextField } from '../../ui';
import { CreateClubToken, CreateToken, type Scope } from './operations';
import { CLUB_SCOPES, PERSON_SCOPES, SCOPE_NAMES } from './scopes';
import { ShownToken } from './shown-token';

const DAY_MS = 24 * 3_600_000;
const LIFETIMES = [
  { value: 7, label: 'In a week' },
  { value: 90, label: 'In 90 days' },
  { value: 365, label: 'In a year' },
  { value: 0, label: 'Never' },
];

interface NewTokenProps {
  clubId: string | undefined;
  onMade(token: string): void;
  onClose(): void;
}

function NewTokenDialog({ clubId, onMade, onClose }: NewTokenProps): ReactNode {
  const [name, setName] = useState('');
  const [ticked, setTicked] = useState<Scope[]>([]);
  const [days, setDays] = useState(365);
  // A retry must send the very same input.
  const [openedAt] = useState(Date.now);
  const implied: Scope[] = clubId && ticked.includes('webhooks') ? ['read', 'organise'] : ['read'];
  const scopes = [...implied, ...ticked];
  async function make(): Promise<void> {
    const input = { name, scopes, expiresAt: days > 0 ? openedAt + days * DAY_MS : null };
    const made = clubId
      ? await succeed(CreateClubToken, { club: clubId, input })
      : await succeed(CreateToken, { input });
    onMade(made.token);
  }
  return (
    <ConfirmDialog title="New API token" confirm="Make the token" onConfirm={make} onClose={onClose}>
      <TextField label="What is it for?" value={name} onChange={setName} />
      <FieldGroup label="What may it do?">
        {(clubId ? CLUB_SCOPES : PERSON_SCOPES).map(([scope, hint]) => (
          <Checkbox
            key={scope}
            label={SCOPE_NAMES[scope]}
            hint={hint}
            checked={scopes.includes(scope)}
            disabled={implied.includes(scope)}
            onChange={(isOn) =>
              setTicked(isOn ? [...ticked, scope] : ticked.filter((each) => each !== scope))
            }
          />
        ))}
      </FieldGroup>
      <Choices label="When does it expire?" options={LIFETIMES} value={days} onChange={setDays} />
    </ConfirmDialog>
  );
}

/** Asks for a token's terms, and then shows the token. */
export function NewTokenButton({ clubId, onMade }: { clubId?: string; onMade(): void }): ReactNode {
  const [token, setToken] = useState<string>();
  function show(made: string): void {
    setToken(made);
    onMade();
  }
  return (
    <>
      <DialogButton
        icon="plus"
        dialog={(close) => <NewTokenDialog clubId={clubId} onMade={show} onClose={close} />}
      >
        New token
      </DialogButton>
      {token && <ShownToken token={token} onClose={() => setToken(undefined)} />}
    </>
  );
}
