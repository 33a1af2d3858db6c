import type { EntityManager } from 'typeorm';
import { kindSchema, type Channel, type Choice, type Choosing, type Kind } from './inbox.shapes';

/** Until a person chooses otherwise, they get everything but these. */
const USUALLY_OFF: Record<Channel, Kind[]> = { inbox: [], push: [], email: ['battleFinished'] };

/** SQL on a notification `n`: its owner wants it on this channel. */
export function isWantedSql(channel: Channel): string {
  return `coalesce((SELECT is_on FROM notification_choice
    WHERE guest_id = n.guest_id AND channel = '${channel}' AND kind = n.kind), n.kind <> ALL('{${USUALLY_OFF[channel]}}'))`;
}

export async function choicesOf(manager: EntityManager, guestId: string): Promise<Choice[]> {
  const chosen = await manager.query<Choosing[]>(
    'SELECT kind, channel, is_on AS "on" FROM notification_choice WHERE guest_id = $1',
    [guestId],
  );
  return kindSchema.options.map((kind) => {
    const isOn = (channel: Channel): boolean =>
      chosen.find((each) => each.kind === kind && each.channel === channel)?.on ??
      !USUALLY_OFF[channel].includes(kind);
    return { kind, inbox: isOn('inbox'), push: isOn('push'), email: isOn('email') };
  });
}

export async function choose(
  manager: EntityManager,
  guestId: string,
  { kind, channel, on }: Choosing,
): Promise<void> {
  await manager.query(
    `INSERT INTO notification_choice (guest_id, channel, kind, is_on) VALUES ($1, $2, $3, $4)
     ON CONFLICT (guest_id, channel, kind) DO UPDATE SET is_on = $4`,
    [guestId, channel, kind, on],
  );
}
