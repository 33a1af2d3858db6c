export const ROLES = {
  member: { label: 'Member', one: 'a member', can: 'Plays, and sees what is for the club.' },
  organiser: {
    label: 'Organiser',
    one: 'an organiser',
    can: 'Also runs competitions and the roster, and invites members.',
  },
  owner: { label: 'Owner', one: 'an owner', can: 'Also sets roles, and can change or delete the club.' },
};

export type Role = keyof typeof ROLES;

export const ROLE_NAMES = Object.keys(ROLES) as Role[];

export interface Club {
  id: string;
  name: string;
  description: string;
  isPublic: boolean;
  isSample: boolean;
  revision: string;
  myRole: Role | null;
}

/** An organiser deals with members, and an owner with everybody. */
export function mayManage({ myRole }: Club, role: Role = 'member'): boolean {
  return myRole === 'owner' || (myRole === 'organiser' && role === 'member');
}
