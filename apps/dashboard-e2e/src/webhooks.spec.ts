import { Client, verified, WebhookEndpoint, WebhookReceiver } from '@sandtable/test-kit';
import { createClub } from './accounts-steps';
import { expect, graphql, test } from './testing';

test('revoking a token shows its webhook as paused, with no reload', async ({ page, server, sandbox }) => {
  const press = (name: string) => page.getByRole('button', { name, exact: true }).click();
  const { url } = new WebhookEndpoint(await new WebhookReceiver().start(sandbox));
  const club = await createClub(page);
  for (const ofClub of [false, true]) {
    const input = `input: { name: "Sample program", scopes: [webhooks, organise] }`;
    const call = ofClub ? `createClubToken(club: "${club}", ${input})` : `createToken(${input})`;
    const { made } = await graphql(page, `mutation { made: ${call} { ... on CreatedToken { token } } }`);
    const hook = { name: 'Sample hook', url, events: ['battleFinished'] };
    const added = await new Client(server, made.token).post(
      `${ofClub ? `/clubs/${club}` : ''}/webhooks`,
      hook,
    );
    expect(added.status).toBe(201);
    await page.goto(ofClub ? `/clubs/${club}?tab=webhooks` : '/account');
    await expect(page.getByText('It stops when the API token')).toBeVisible();
    if (ofClub) await page.getByRole('tab', { name: 'Settings' }).click();
    await press('Revoke');
    await press('Revoke the token');
    await expect(page.getByText('No tokens yet.')).toBeVisible();
    if (ofClub) await page.getByRole('tab', { name: 'Webhooks' }).click();
    await expect(page.getByText('An API token that set it up has ended.')).toBeVisible();
  }
});

test('an organiser adds a webhook, sees why its test failed, and sends it again', async ({
  page,
  sandbox,
}) => {
  const endpoint = new WebhookEndpoint(await new WebhookReceiver().start(sandbox));
  endpoint.answer = (response) =>
    response.writeHead(endpoint.heard.length === 1 ? 500 : 200).end('Sample <b>fault</b>');
  const press = (name: string) => page.getByRole('button', { name, exact: true }).click();

  await page.goto(`/clubs/${await createClub(page)}?tab=webhooks`);
  await press('New webhook');
  await page.getByLabel('What is it for?').fill('Sample scoreboard');
  await page.getByRole('radio', { name: 'A program' }).check();
  await page.getByLabel('Address').fill(endpoint.url);
  await press('Add the webhook');
  const secret = await page.getByLabel('Signing secret').inputValue();
  await press('Close');

  await press('Send a test');
  const log = page.getByRole('table', { name: 'Deliveries' });
  await expect(log).toContainText('It said: Sample <b>fault</b>');
  await press('Send again');
  await expect(log).toContainText(/Delivered.*2 attempts/);
  expect(verified(endpoint.heard[1]!, secret)).toMatchObject({
    type: 'webhook.ping',
  });
  await press('Close');

  await press('Pause');
  await expect(page.getByRole('region', { name: 'Sample scoreboard' })).toContainText('Paused');
  await press('Delete');
  await press('Delete the webhook');
  await expect(page.getByText('No webhooks yet.')).toBeVisible();
});
