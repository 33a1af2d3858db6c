import { failed, forbidden } from '@sandtable/server-platform';
import { accountOf, guestOf } from '../callers/caller';
import type { Permission } from './allow';

export const anyone: Permission = () => undefined;

/** A guest or an account, but not a seat's token. */
export const anyPerson: Permission = ({ caller }) => [guestOf(caller)].find(failed);

export const anyAccount: Permission = ({ caller }) => [accountOf(caller)].find(failed);

export const administrator: Permission = ({ caller }) => {
  const account = accountOf(caller);
  if (failed(account)) return account;
  return account.isAdministrator
    ? undefined
    : forbidden('not-an-administrator', "Only this server's administrators can do that.");
};
