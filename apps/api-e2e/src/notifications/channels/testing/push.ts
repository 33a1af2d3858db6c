import { RECEIVER_NAME, Sandbox, type Client } from '@sandtable/test-kit';
import { createDecipheriv, createECDH, createPublicKey, hkdfSync, randomBytes, verify } from 'node:crypto';
import type { IncomingHttpHeaders, ServerResponse } from 'node:http';
import { buffer } from 'node:stream/consumers';

/** A browser's keys. It decrypts by RFC 8291 itself, and shares no code with the sender. */
export function newSubscriber(endpoint: string) {
  const [keys, auth] = [createECDH('prime256v1'), randomBytes(16)];
  const input = { endpoint, p256dh: keys.generateKeys('base64url'), auth: auth.toString('base64url') };

  function decrypt(body: Buffer): any {
    const [salt, senderKey, record] = [body.subarray(0, 16), body.subarray(21, 86), body.subarray(86)];
    const info = Buffer.concat([Buffer.from('WebPush: info\0'), keys.getPublicKey(), senderKey]);
    const secret = Buffer.from(hkdfSync('sha256', keys.computeSecret(senderKey), auth, info, 32));
    const derive = (what: string, bytes: number) =>
      Buffer.from(hkdfSync('sha256', secret, salt, `Content-Encoding: ${what}\0`, bytes));
    const decipher = createDecipheriv('aes-128-gcm', derive('aes128gcm', 16), derive('nonce', 12));
    decipher.setAuthTag(record.subarray(-16));
    const padded = Buffer.concat([decipher.update(record.subarray(0, -16)), decipher.final()]);
    return JSON.parse(padded.subarray(0, padded.lastIndexOf(2)).toString());
  }
  return { input, decrypt };
}

/** The claims of a VAPID header. It throws unless they are signed with this key. */
function claimsOf(authorization: string, pushKey: string): any {
  const [, signed = '', signature = '', given] = /^vapid t=(.+)\.(.+), k=(.+)$/.exec(authorization) ?? [];
  const point = Buffer.from(pushKey, 'base64url');
  const [x, y] = [point.subarray(1, 33), point.subarray(33)].map((half) => half.toString('base64url'));
  const key = createPublicKey({ format: 'jwk', key: { kty: 'EC', crv: 'P-256', x, y } });
  const bytes = Buffer.from(signature, 'base64url');
  if (given !== pushKey || !verify('sha256', Buffer.from(signed), { key, dsaEncoding: 'ieee-p1363' }, bytes))
    throw new Error('The VAPID signature is wrong.');
  return JSON.parse(Buffer.from(signed.split('.')[1]!, 'base64url').toString());
}

export const SUBSCRIBE = `mutation ($input: PushSubscriptionInput!) { setPushSubscription(input: $input) {
  ... on NotificationSettings { pushKey isPushedHere } ... on Conflict { code } } }`;

export interface Phone {
  input: { endpoint: string; p256dh: string; auth: string };
  heard: { headers: IncomingHttpHeaders; body: Buffer }[];
  /** It may also leave a request unanswered. */
  answer(response: ServerResponse): unknown;
  /** What has come, decrypted, with each signature checked. */
  messages(): any[];
}

/** A push service on loopback. */
export function pushServiceForSuite(): (owner: Client) => Promise<Phone> {
  const [sandbox, phones] = [new Sandbox(), [] as Phone[]];
  let origin = '';
  beforeAll(async () => {
    const { port } = await sandbox.listen(async (request, response) => {
      const phone = phones[Number(request.url!.slice(1))]!;
      phone.heard.push({ headers: request.headers, body: await buffer(request) });
      phone.answer(response);
    });
    origin = `http://${RECEIVER_NAME}:${port}`;
  });
  afterAll(() => sandbox.clear());

  return async (owner) => {
    const { input, decrypt } = newSubscriber(`${origin}/${phones.length}`);
    const phone: Phone = {
      input,
      heard: [],
      answer: (response) => response.writeHead(201).end(),
      messages: () =>
        phone.heard.map(({ headers, body }) => {
          const { aud, exp } = claimsOf(headers.authorization!, pushKey);
          expect([aud, exp * 1000 > Date.now(), headers['content-encoding']]).toEqual([
            origin,
            true,
            'aes128gcm',
          ]);
          return decrypt(body);
        }),
    };
    phones.push(phone);
    const { pushKey } = await owner.ask(SUBSCRIBE, { input });
    return phone;
  };
}
