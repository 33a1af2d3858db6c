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
