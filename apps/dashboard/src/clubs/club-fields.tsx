import type { ReactNode } from 'react';
import { Badge, Checkbox, Field, TextField } from '../ui';
import { ROLES } from '../account/session/roles';
import type { Club } from './roles';

export type ClubDetails = Pick<Club, 'name' | 'description' | 'isPublic'>;

export function ClubFields({
  details,
  onChange,
}: {
  details: ClubDetails;
  onChange(details: ClubDetails): void;
}): ReactNode {
  return (
    <>
      <TextField
        label="Club’s name"
        value={details.name}
        onChange={(name) => onChange({ ...details, name })}
      />
      <Field label="About the club" hint="Optional. Where and when you meet, say.">
        <textarea
          rows={3}
          maxLength={2000}
          value={details.description}
          onChange={({ target }) => onChange({ ...details, description: target.value })}
        />
      </Field>
      <Checkbox
        label="Public"
        hint="It is listed, and anybody can see its page and its roster. Joining always takes an invitation."
        checked={details.isPublic}
        onChange={(isPublic) => onChange({ ...details, isPublic })}
      />
    </>
  );
}

export function ClubBadges({ club: { myRole, isPublic, isSample } }: { club: Club }): ReactNode {
  return (
    <>
      {myRole && <Badge tone="accent">You are {ROLES[myRole].one}</Badge>}
      <Badge>{isPublic ? 'Public' : 'Members only'}</Badge>
      {isSample && <Badge tone="warning">Sample data</Badge>}
    </>
  );
}
