import { ACCOUNTS, EVERYONE, type Request, type Role, type Rows } from '../../../permissions/testing/table';
import { newBrowser, PASSWORD, signedUp } from '../../testing/browser';
import { digest } from '@sandtable/server-platform';

export const rows: Rows = async ({ server }) => {
  /** The usual actors have no password. */
  const withPassword =
    (args: object = {}) =>
    async (_actor: unknown, role: Role): Promise<Request> => ({
      args: { ...args, password: PASSWORD },
      client: ACCOUNTS.includes(role as never) ? await signedUp(server) : undefined,
    });
  const email = 'sample@club.test';

  return [
    { graphql: 'myRecoveryOptions', allowed: ACCOUNTS },
    { graphql: 'renewRecoveryCodes', allowed: ACCOUNTS, request: withPassword() },
    { graphql: 'setEmail', allowed: ACCOUNTS, request: withPassword({ email }) },
    { graphql: 'removeEmail', allowed: ACCOUNTS, request: withPassword() },
    { graphql: 'requestPasswordReset', allowed: EVERYONE, request: { args: { email } } },
    {
      graphql: 'confirmEmail',
      allowed: EVERYONE,
      request: async () => {
        const { guestId } = await signedUp(server);
        await server.database.manager.query(
          `UPDATE account SET unconfirmed_email = $2, confirmation_hash = $3, confirmation_expires_at = 'infinity'
           WHERE guest_id = $1`,
          [guestId, email, digest(guestId)],
        );
        return { args: { token: guestId } };
      },
    },
    {
      graphql: 'recoverAccount',
      allowed: EVERYONE,
      // It signs its sender in, which would spoil the usual actor.
      request: async () => {
        const owner = await signedUp(server);
        const { codes } = await owner.mutate(
          `renewRecoveryCodes(password: "${PASSWORD}")`,
          '... on RecoveryCodes { codes }',
        );
        return {
          args: { username: owner.username, code: codes[0], password: PASSWORD },
          client: await newBrowser(server),
        };
      },
    },
  ];
};
