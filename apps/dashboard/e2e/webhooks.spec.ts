import { once } from 'node:events';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { Webhook } from 'standardwebhooks';
import { createClub } from './accounts-steps';
import { expect, graphql, test } from './testing';

test('revoking a token shows its webhook as paused, with no reload', async ({ page, server }) => {
  const press = (name: string) => page.getByRole('button', { name, exact: true }).click();
  const receiver = createServer((_, response) => response.end()).unref();
  await once(receiver.listen(0, '127.0.0.1'), 'listening');
  const url = `http://receiver.test:${(receiver.address() as AddressInfo).port}/`;
  const club = await createClub(page);
  for (const ofClub of [false, true]) {
    const input = `input: { name: "Sample program", scopes: [webhooks, organise] }`;
    const call = ofClub ? `createClubToken(club: "${club}", ${input})` : `createToken(${input})`;
    const { made } = await graphql(page, `mutation { made: ${call} { ... on CreatedToken { token } } }`);
    const added = await fetch(`${server.url}/api/v1${ofClub ? `/clubs/${club}` : ''}/webhooks`, {
      method: 'POST',
      headers: { authorization: `Bearer ${made.token}`, 'content-type': 'application/json' },
      body: JSON.stringify({
        name: 'Sample hook',
        url,
        events: ['battleFinished'],
      }),
    });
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
  receiver.close();
});

test('an organiser adds a webhook, sees why its test failed, and sends it again', async ({ page }) => {
  const heard: { body: string; headers: Record<string, string> }[] = [];
  const receiver = createServer(async (request, response) => {
    const body = Buffer.concat(await request.toArray()).toString();
    heard.push({ body, headers: request.headers as Record<string, string> });
    response.writeHead(heard.length === 1 ? 500 : 200).end('Sample <b>fault</b>');
  }).unref();
  await once(receiver.listen(0, '127.0.0.1'), 'listening');
  const press = (name: string) => page.getByRole('button', { name, exact: true }).click();

  await page.goto(`/clubs/${await createClub(page)}?tab=webhooks`);
  await press('New webhook');
  await page.getByLabel('What is it for?').fill('Sample scoreboard');
  await page.getByRole('radio', { name: 'A program' }).check();
  await page.getByLabel('Address').fill(`http://receiver.test:${(receiver.address() as AddressInfo).port}/`);
  await press('Add the webhook');
  const secret = await page.getByLabel('Signing secret').inputValue();
  await press('Close');

  await press('Send a test');
  const log = page.getByRole('table', { name: 'Deliveries' });
  await expect(log).toContainText('It said: Sample <b>fault</b>');
  await press('Send again');
  await expect(log).toContainText(/Delivered.*2 attempts/);
  expect(new Webhook(secret).verify(heard[1]!.body, heard[1]!.headers)).toMatchObject({
    type: 'webhook.ping',
  });
  await press('Close');

  await press('Pause');
  await expect(page.getByRole('region', { name: 'Sample scoreboard' })).toContainText('Paused');
  await press('Delete');
  await press('Delete the webhook');
  await expect(page.getByText('No webhooks yet.')).toBeVisible();
  receiver.close();
});
