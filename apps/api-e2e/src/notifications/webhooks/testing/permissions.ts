import type { Client } from '@sandtable/test-kit';
import {
  ACCOUNTS,
  ORGANISERS,
  type Role,
  type Row,
  type Rows,
} from '../../../identity/permissions/testing/table';

/** The tests' resolver does not know this name, so nothing is ever sent. */
const input = { name: 'Sample', url: 'https://nowhere.test/', events: ['roundPublished'] };

export const rows: Rows = async ({ club, actors }) => {
  async function rowsFor(when: string, allowed: Role[], keeper: Client, path: string): Promise<Row[]> {
    const newWebhook = async (): Promise<string> => (await keeper.post(path, input)).body.webhook.id;
    const id = await newWebhook();
    const delivery = (await keeper.post(`/webhooks/${id}/ping`)).body.id;
    let spare = await newWebhook();
    const toDelete = async () => {
      if ((await keeper.get(`/webhooks/${spare}`)).status === 404) spare = await newWebhook();
      return { args: { id: spare } };
    };
    const request = { args: { id } };
    return [
      { graphql: 'webhook', rest: 'GET /api/v1/webhooks/:id', request },
      { graphql: 'updateWebhook', rest: 'PUT /api/v1/webhooks/:id', request: { args: { id, input } } },
      { graphql: 'rotateWebhookSecret', rest: 'POST /api/v1/webhooks/:id/secret', request },
      { graphql: 'pingWebhook', rest: 'POST /api/v1/webhooks/:id/ping', request },
      { graphql: 'deleteWebhook', rest: 'DELETE /api/v1/webhooks/:id', request: toDelete },
      {
        graphql: 'webhookDeliveries',
        rest: 'GET /api/v1/webhooks/:id/deliveries',
        request: { args: { webhook: id }, params: { id } },
      },
      {
        graphql: 'resendWebhookDelivery',
        rest: 'POST /api/v1/webhook-deliveries/:id/resend',
        request: { args: { id: delivery } },
      },
    ].map((row) => ({ ...row, when, allowed }));
  }

  return [
    { graphql: 'webhooks', rest: 'GET /api/v1/webhooks', allowed: ACCOUNTS },
    {
      graphql: 'createWebhook',
      rest: 'POST /api/v1/webhooks',
      allowed: ACCOUNTS,
      request: { args: { input } },
    },
    {
      graphql: 'clubWebhooks',
      rest: 'GET /api/v1/clubs/:id/webhooks',
      allowed: ORGANISERS,
      request: { args: { club: club.id } },
    },
    {
      graphql: 'createClubWebhook',
      rest: 'POST /api/v1/clubs/:id/webhooks',
      allowed: ORGANISERS,
      request: { args: { club: club.id, input } },
    },
    ...(await rowsFor("a person's", ['member'], actors.member, '/webhooks')),
    ...(await rowsFor("a club's", ORGANISERS, actors.owner, `/clubs/${club.id}/webhooks`)),
  ];
};
