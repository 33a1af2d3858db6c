import { useState, type ReactNode } from 'react';
import { succeed } from '../api/client';
import { useRead } from '../api/use-read';
import {
  Badge,
  Choices,
  ConfirmButton,
  DataTable,
  dayInWords,
  itemsOf,
  Loaded,
  Notice,
  Row,
  Section,
  usePages,
} from '../ui';
import { ResetLinkButton } from '../account/sign-in/link-button';
import { NewChallengeButton } from '../competitions/challenges/challenge-button';
import {
  ClubMembers,
  CreateMemberResetLink,
  LeaveClub,
  PlayingIn,
  RemoveMember,
  SetMemberRole,
} from './member-operations';
import { mayManage, type Club } from './roles';
import { ROLE_NAMES, ROLES, type Role } from '../account/session/roles';

interface Member {
  id: string;
  name: string;
  role: Role;
  playerId: string | null;
  mine: boolean;
}

interface MemberProps {
  club: Club;
  member: Member;
  onChange(): void;
}

function byRankAndName(a: Member, b: Member): number {
  return ROLE_NAMES.indexOf(b.role) - ROLE_NAMES.indexOf(a.role) || a.name.localeCompare(b.name);
}

function RoleButton({ club, member, onChange }: MemberProps): ReactNode {
  const [role, setRole] = useState(member.role);
  async function save(): Promise<void> {
    await succeed(SetMemberRole, { club: club.id, member: member.id, role });
    onChange();
  }
  const options = ROLE_NAMES.map((value) => ({ value, label: ROLES[value].label, hint: ROLES[value].can }));
  return (
    <ConfirmButton
      button={{ size: 'small', children: 'Change role' }}
      title={`The role of ${member.name}`}
      confirm="Save"
      onConfirm={save}
    >
      <Choices label="Role" hideLabel options={options} value={role} onChange={setRole} />
    </ConfirmButton>
  );
}

/** The competitions that leaving the club drops a member from. */
function Drops({ player, who }: { player: string; who: string }): ReactNode {
  return (
    <Loaded reading={useRead(PlayingIn, { player })} what="the competitions">
      {({ playerRecord: record }) =>
        record.__typename === 'PlayerRecord' &&
        record.playingIn.length > 0 && (
          <Notice tone="warning">
            {who} will be dropped from{' '}
            {new Intl.ListFormat('en-GB').format(record.playingIn.map(({ name }) => name))}. A game that is
            already paired still needs its result.
          </Notice>
        )
      }
    </Loaded>
  );
}

function MemberActions(props: MemberProps): ReactNode {
  const { club, member, onChange } = props;
  const { name, role, playerId, mine } = member;
  const who = { club: club.id, member: member.id };
  async function remove(): Promise<void> {
    await (mine ? succeed(LeaveClub, { club: club.id }) : succeed(RemoveMember, who));
    onChange();
  }
  return (
    <Row end>
      {playerId && !mine && <NewChallengeButton size="small" club={club.id} opponent={{ playerId, name }} />}
      {mayManage(club, role) && role !== 'owner' && (
        <ResetLinkButton name={name} make={() => succeed(CreateMemberResetLink, who)} />
      )}
      {club.myRole === 'owner' && <RoleButton {...props} />}
      {(mine || mayManage(club, role)) && (
        <ConfirmButton
          button={{ size: 'small', children: mine ? 'Leave' : 'Remove' }}
          title={mine ? `Leave ${club.name}?` : `Remove ${name} from the club?`}
          confirm={mine ? 'Leave the club' : 'Remove the member'}
          danger
          onConfirm={remove}
        >
          {playerId && <Drops player={playerId} who={mine ? 'You' : name} />}
          <p>The place on the roster and its results stay. Coming back takes a new invitation.</p>
        </ConfirmButton>
      )}
    </Row>
  );
}

export function Members({ club, onChange }: Omit<MemberProps, 'member'>): ReactNode {
  const pages = usePages();
  const reading = useRead(ClubMembers, { club: club.id, after: pages.place.after });
  function changed(): void {
    reading.refresh();
    onChange();
  }
  return (
    <Section title="Members" hint="The people who have an account and a role here.">
      <Loaded reading={reading} what="the members">
        {({ clubMembers }) =>
          clubMembers.__typename === 'MemberConnection' && (
            <>
              <DataTable
                label="Members"
                cards
                rows={itemsOf(clubMembers).sort(byRankAndName)}
                keyOf={({ id }) => id}
                columns={[
                  {
                    header: 'Member',
                    main: true,
                    cell: ({ name, mine }) => (
                      <>
                        {name} {mine && <Badge tone="accent">You</Badge>}
                      </>
                    ),
                  },
                  { header: 'Role', cell: ({ role }) => ROLES[role].label },
                  { header: 'Joined', cell: ({ joinedAt }) => dayInWords(joinedAt) },
                  {
                    header: 'Actions',
                    actions: true,
                    cell: (member) => <MemberActions club={club} member={member} onChange={changed} />,
                  },
                ]}
              />
              {pages.buttons(clubMembers)}
            </>
          )
        }
      </Loaded>
    </Section>
  );
}
