import { Injectable } from '@nestjs/common';
import { audit, lockClub, personId, tokenIdOf, type Caller } from '@sandtable/server-identity';
import {
  allOrNothing,
  conflict,
  Database,
  ifEdited,
  malformedField,
  newestFirstPage,
  notFound,
  RateLimits,
  revisionOf,
  type Connection,
  type Deleted,
  type Expected,
  type Failure,
  type ForwardPage,
} from '@sandtable/server-platform';
import { randomUUID } from 'node:crypto';
import { isDeepStrictEqual } from 'node:util';
import type { EntityManager } from 'typeorm';
import { WebhookSettings } from './webhook-settings';
import { Destinations } from '../sending/destinations';
import { findNewest } from './find-newest';
import { pauseUnauthorised } from './unauthorised';
import { WEBHOOK_LIMITS } from './limits';
import { newSecret } from './sending/signing';
import { WebhookRow } from './webhooks.entities';
import type { IssuedWebhook, NewWebhook, Webhook, WebhookChanges, WebhookEvent } from './webhooks.shapes';

export const TURNED_OFF = conflict('webhooks-off', 'Webhooks are turned off on this server.');

type Owner = { clubId: string } | { guestId: string };

function ownerOf(caller: Caller, clubId: string | undefined): Owner {
  return clubId ? { clubId } : { guestId: personId(caller) };
}

function editableWebhook({ name, url, format, events, turnDelaySeconds }: WebhookRow): WebhookChanges {
  return { name, url, format, events, turnDelaySeconds };
}

function webhookOf(row: WebhookRow): Webhook {
  const { id, clubId, name, url, format, events, turnDelaySeconds, pauseCause, createdAt, deliveredAt } = row;
  return {
    id,
    clubId,
    name,
    url,
    format,
    events,
    turnDelaySeconds,
    pauseCause,
    paused: pauseCause !== null,
    revision: revisionOf(editableWebhook(row)),
    endsWithToken: row.tokenIds.length > 0,
    createdAt: createdAt.getTime(),
    deliveredAt: deliveredAt?.getTime() ?? null,
  };
}

const NOT_FOR_CHANNELS: WebhookEvent[] = ['listHandedIn', 'listReturned', 'joinRequested'];

function eventsFor(clubId: string | null | undefined, events: WebhookEvent[]): WebhookEvent[] {
  if (clubId && events.includes('yourTurn')) {
    throw malformedField('events', "A club has no turn: only a person's webhook can have yourTurn");
  }
  const personal = clubId && events.find((event) => NOT_FOR_CHANNELS.includes(event));
  if (personal)
    throw malformedField(
      'events',
      `Not every member may know of ${personal}, so only a person's webhook can have it`,
    );
  return [...new Set(events)];
}

/** A club's token is nobody's, so what it sets up rests on that token alone. */
function sponsorOf({ account }: Caller, clubId: string | null | undefined): string | null {
  return (clubId && account?.id) || null;
}

function withTokenOf(caller: Caller, tokenIds: string[]): string[] {
  const id = tokenIdOf(caller);
  return id && !tokenIds.includes(id) ? [...tokenIds, id] : tokenIds;
}

function changed(caller: Caller, before: WebhookRow, changes: WebhookChanges): WebhookRow {
  const { name = before.name, url = before.url, format = before.format, paused } = changes;
  const { events = before.events, turnDelaySeconds = before.turnDelaySeconds } = changes;
  const pauseCause = paused === false ? null : (before.pauseCause ?? (paused ? 'request' : null));
  const after = { ...before, name, url, format, turnDelaySeconds, pauseCause };
  after.events = eventsFor(before.clubId, events);
  const isResumed = before.pauseCause !== null && pauseCause === null;
  if (url !== before.url || isResumed) {
    after.sponsorId = sponsorOf(caller, before.clubId);
    // Whoever resumes it after its token has ended answers for it from then on.
    after.tokenIds = withTokenOf(
      caller,
      isResumed && before.pauseCause === 'tokenEnded' ? [] : before.tokenIds,
    );
  }
  // The wait that the old receiver asked for does not bind the new one.
  if (url !== before.url && !before.lease) after.busyUntil = null;
  return after;
}

/** Never the address, which may hold a secret. */
async function auditFor(
  manager: EntityManager,
  actor: Caller,
  { clubId, name }: WebhookRow,
  action: string,
  verb: string,
): Promise<void> {
  if (clubId) await audit(manager, { clubId, actor, action, summary: `${verb} the webhook "${name}".` });
}

/** Without a club's id, an operation is about the caller's own webhooks. */
@Injectable()
export class Webhooks {
  constructor(
    private readonly database: Database,
    private readonly destinations: Destinations,
    private readonly rates: RateLimits,
    private readonly settings: WebhookSettings,
  ) {}

  async list(caller: Caller, clubId: string | undefined, page: ForwardPage): Promise<Connection<Webhook>> {
    await pauseUnauthorised(this.database.manager, ownerOf(caller, clubId));
    return newestFirstPage(
      page,
      (after, limit) => findNewest(this.database.manager, WebhookRow, ownerOf(caller, clubId), after, limit),
      webhookOf,
    );
  }

  async get(id: string): Promise<Webhook | Failure> {
    await pauseUnauthorised(this.database.manager, { id });
    const row = await this.database.manager.findOneBy(WebhookRow, { id });
    return row ? webhookOf(row) : notFound('webhook');
  }

  async create(
    caller: Caller,
    clubId: string | undefined,
    input: NewWebhook,
  ): Promise<IssuedWebhook | Failure> {
    const { name, url, format = 'standard', turnDelaySeconds = 0 } = input;
    const events = eventsFor(clubId, input.events);
    const refusal = await this.refusalOf(caller, url);
    if (refusal) return refusal;
    const owner = ownerOf(caller, clubId);
    return allOrNothing(this.database.manager, async (manager) => {
      if ('clubId' in owner) await lockClub(manager, owner.clubId);
      else await manager.query('SELECT FROM account WHERE guest_id = $1 FOR NO KEY UPDATE', [owner.guestId]);
      if ((await manager.countBy(WebhookRow, owner)) >= WEBHOOK_LIMITS.perOwner) {
        return conflict(
          'too-many-webhooks',
          `The limit is ${WEBHOOK_LIMITS.perOwner} webhooks. Delete one first.`,
        );
      }
      const id = randomUUID();
      await manager.insert(WebhookRow, {
        id,
        ...owner,
        name,
        url,
        format,
        events,
        turnDelaySeconds,
        sponsorId: sponsorOf(caller, clubId),
        tokenIds: withTokenOf(caller, []),
        secret: newSecret(),
        createdAt: new Date(),
      });
      const row = await manager.findOneByOrFail(WebhookRow, { id });
      await auditFor(manager, caller, row, 'webhook-added', 'Added');
      return { webhook: webhookOf(row), secret: row.secret };
    });
  }

  async update(
    caller: Caller,
    id: string,
    changes: WebhookChanges,
    expected: Expected,
  ): Promise<Webhook | Failure> {
    const refusal = changes.url === undefined ? undefined : await this.refusalOf(caller, changes.url);
    if (refusal) return refusal;
    return this.change(id, async (manager, before) => {
      const edited = ifEdited('This webhook', editableWebhook(before), expected);
      if (edited) return edited;
      const after = changed(caller, before, changes);
      if (isDeepStrictEqual(after, { ...before })) return webhookOf(after);
      await manager.update(WebhookRow, { id }, after);
      const verb =
        after.pauseCause === before.pauseCause ? 'Changed' : after.pauseCause ? 'Paused' : 'Resumed';
      await auditFor(manager, caller, after, 'webhook-changed', verb);
      return webhookOf(after);
    });
  }

  rotateSecret(caller: Caller, id: string): Promise<IssuedWebhook | Failure> {
    return this.change(id, async (manager, row) => {
      const secret = newSecret();
      const oldSecretUntil = new Date(Date.now() + this.settings.webhookTimes.oldSecretMs);
      const tokenIds = withTokenOf(caller, row.tokenIds);
      await manager.update(WebhookRow, { id }, { secret, oldSecret: row.secret, oldSecretUntil, tokenIds });
      await auditFor(manager, caller, row, 'webhook-changed', 'Replaced the secret of');
      return { webhook: webhookOf({ ...row, tokenIds }), secret };
    });
  }

  delete(caller: Caller, id: string): Promise<Deleted | Failure> {
    return this.change(id, async (manager, row) => {
      await auditFor(manager, caller, row, 'webhook-deleted', 'Deleted');
      await manager.delete(WebhookRow, { id });
      return { id };
    });
  }

  private change<Result>(
    id: string,
    work: (manager: EntityManager, row: WebhookRow) => Promise<Result>,
  ): Promise<Result | Failure> {
    return allOrNothing(this.database.manager, async (manager) => {
      // The club first, in the order in which deleting it takes them: the audit trail refers to it.
      await manager.query(
        'SELECT FROM club WHERE id = (SELECT club_id FROM webhook WHERE id = $1) FOR KEY SHARE',
        [id],
      );
      await pauseUnauthorised(manager, { id });
      const row = await manager.findOne(WebhookRow, { where: { id }, lock: { mode: 'for_no_key_update' } });
      return row ? work(manager, row) : notFound('webhook');
    });
  }

  /** An early word for the user; each delivery checks again. An unknown name passes: the server may be offline. */
  private async refusalOf(caller: Caller, url: string): Promise<Failure | undefined> {
    const { webhooks, webhookTimes } = this.settings;
    if (!webhooks) return TURNED_OFF;
    await this.rates.spend('webhooks', caller);
    const destination = await this.destinations.of(new URL(url), AbortSignal.timeout(webhookTimes.lookupMs));
    return destination.status === 'refused'
      ? conflict('private-destination', destination.problem)
      : undefined;
  }
}
