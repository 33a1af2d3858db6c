import { buffer } from 'node:stream/consumers';
import { Webhook } from 'standardwebhooks';
import { listen } from '../harness/listening';
import type { Exercise } from '../harness/running';

/** Hears of finished battles, on loopback. */
export class Receiver {
  url = '';
  secret = '';
  /** While it is set, a request is neither answered nor accepted. */
  isStalling = false;
  stalled = 0;
  /** For each battle, the `webhook-id` of every delivery that it accepted. */
  readonly accepted = new Map<string, string[]>();

  static async start({ ground, tally }: Exercise): Promise<Receiver> {
    const receiver = new Receiver();
    receiver.url = await listen(ground, (request, response) => {
      const hear = (body: Buffer): void => {
        const headers = request.headers as Record<string, string>;
        const { data } = new Webhook(receiver.secret).verify(body, headers) as {
          data: { battle: { id: string } };
        };
        tally.count('signatures verified');
        if (receiver.isStalling) return void receiver.stalled++;
        const { id } = data.battle;
        receiver.accepted.set(id, [...(receiver.accepted.get(id) ?? []), headers['webhook-id'] ?? '']);
        response.writeHead(204).end();
      };
      // Its sender may be killed in mid-request.
      buffer(request)
        .then(hear, () => undefined)
        .catch((error: unknown) => tally.fault(String(error)));
    });
    return receiver;
  }
}
