import { useState, type ReactNode } from 'react';
import { succeed } from '../../api/client';
import { ConfirmButton, FieldGroup, Row } from '../../ui';
import type { Details } from '../details';
import { IssueSeatToken } from '../../account/tokens/operations';
import { ShownToken } from '../../account/tokens/shown-token';

/** Lets a player hand a side to a bot of their own. */
export function SeatTokenButtons({ details }: { details: Details }): ReactNode {
  const { id, mySeats, scenario } = details;
  const [token, setToken] = useState<string>();
  const sides = mySeats.filter((seat) => seat !== 'umpire');
  async function issue(seat: (typeof sides)[number]): Promise<void> {
    setToken((await succeed(IssueSeatToken, { battle: id, seat })).token);
  }
  if (sides.length === 0) return null;
  return (
    <FieldGroup label="For programmers">
      <Row>
        {sides.map((side) => (
          <ConfirmButton
            key={side}
            button={{
              size: 'small',
              children: `Let a program play ${sides.length > 1 ? scenario.sides[side].name : 'my seat'}`,
            }}
            title={`A token for ${scenario.sides[side].name}`}
            confirm="Make the token"
            onConfirm={() => issue(side)}
          >
            <p>
              Whoever has it sees this side’s secrets and gives its orders, in this battle only. It replaces
              the seat’s last token, and you can revoke it on your account page.
            </p>
          </ConfirmButton>
        ))}
        {token && <ShownToken token={token} onClose={() => setToken(undefined)} />}
      </Row>
    </FieldGroup>
  );
}
